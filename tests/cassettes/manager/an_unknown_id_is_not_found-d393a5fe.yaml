interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/t838393271afa/resume
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox t838393271afa
        not found."}'
    headers:
      content-length:
      - '81'
      content-type:
      - application/json
      x-request-id:
      - 97cdfb2ae70d4a6ea6f53582c01904c2
    status:
      code: 404
      message: Not Found
metadata:
  unique: t838393271afa
version: 1
