interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/t504f73b36c4e
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox t504f73b36c4e
        not found."}'
    headers:
      content-length:
      - '81'
      content-type:
      - application/json
      x-request-id:
      - b7fac67ccb454b1a86edadc19a264f50
    status:
      code: 404
      message: Not Found
metadata:
  unique: t504f73b36c4e
version: 1
