interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/6cc0c616-53a5-43c2-a253-81c53cc63b74/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:23014/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - cba2c01e5d7d4a7fa235bc94d184aae8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23014/ping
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
    body: '{}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session
  response:
    body:
      string: '{"session_id":"57f89017-fa8a-4f09-93a0-053e60eea294"}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:23014/session/57f89017-fa8a-4f09-93a0-053e60eea294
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
    body: '{"command":"true"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/57f89017-fa8a-4f09-93a0-053e60eea294/run
  response:
    body:
      string: '{"code":"RUNTIME_ERROR","message":"error running in session. context
        not found"}'
    headers:
      content-length:
      - '80'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:23014/session/57f89017-fa8a-4f09-93a0-053e60eea294
  response:
    body:
      string: '{"code":"CONTEXT_NOT_FOUND","message":"session 57f89017-fa8a-4f09-93a0-053e60eea294
        not found"}'
    headers:
      content-length:
      - '95'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 6cc0c616-53a5-43c2-a253-81c53cc63b74
version: 1
