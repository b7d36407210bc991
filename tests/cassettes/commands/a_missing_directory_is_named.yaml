interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/85ebab3f-d342-4411-89c3-ffa2681bdb98/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:21008/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - a5af173f85a14ac3b04b98a5c0b681bb
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:21008/ping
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
    body: '{"argv":["pwd"],"cwd":"/absent"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"code":"INVALID_REQUEST_BODY","message":"invalid request, validation
        error Key: ''RunCommandRequest.Command'' Error:Field validation for ''Command''
        failed on the ''required'' tag"}'
    headers:
      content-length:
      - '176'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"command":"exec pwd","cwd":"/absent"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"code":"INVALID_REQUEST_BODY","message":"invalid request, validation
        error working directory does not exist: /absent: stat /absent: no such file
        or directory"}'
    headers:
      content-length:
      - '160'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
metadata:
  shared: 85ebab3f-d342-4411-89c3-ffa2681bdb98
version: 1
