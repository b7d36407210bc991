interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/0b363ad0-ffb0-4af7-aa3a-d696b8a7d132/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:20898/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - bca73d1f16004dd8b1fb1b907deef59d
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/ping
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/status/unknown
  response:
    body:
      string: '{"code":"INVALID_REQUEST_BODY","message":"command not found: unknown"}'
    headers:
      content-length:
      - '70'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 0b363ad0-ffb0-4af7-aa3a-d696b8a7d132
version: 1
