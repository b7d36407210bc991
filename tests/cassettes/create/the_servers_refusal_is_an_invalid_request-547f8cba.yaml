interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"metadata":{"key":"no
      spaces allowed","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"code":"SANDBOX::INVALID_METADATA_LABEL","message":"Metadata value
        ''no spaces allowed'' is invalid: must be 63 characters or less, start/end
        with an alphanumeric character, and contain only alphanumeric, ''-'', ''_'',
        or ''.'' characters."}'
    headers:
      content-length:
      - '234'
      content-type:
      - application/json
      x-request-id:
      - 3aa12e3c8d044954a22d6a81e64f486f
    status:
      code: 400
      message: Bad Request
version: 1
