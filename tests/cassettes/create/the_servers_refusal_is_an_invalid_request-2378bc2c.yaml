interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":59,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"code":"SANDBOX::INVALID_PARAMETER","message":"body.timeout: Input
        should be greater than or equal to 60"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
      x-request-id:
      - 9315103fe8934bf98910c2d7bee8b0d6
    status:
      code: 400
      message: Bad Request
version: 1
