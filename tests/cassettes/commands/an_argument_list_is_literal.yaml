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
      - 5af8533ec27a4b2aa9a78d2d8bf572b6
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
    body: "{\"argv\":[\"printf\",\"<%s>\",\"two words\",\"$HOME\",\"*\",\"'\\\"\\\\\",\";
      echo no\",\"\xE9\",\"`id`\",\"\",\"/a b\"]}"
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
    body: "{\"command\":\"exec printf '<%s>' 'two words' '$HOME' '*' ''\\\"'\\\"'\\\"\\\\'
      '; echo no' '\xE9' '`id`' '' '/a b'\"}"
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: "{\"type\":\"init\",\"text\":\"371b84bbce344429a12ac7b085529e73\",\"timestamp\":1799172718183}\n\n{\"type\":\"ping\",\"text\":\"pong\",\"timestamp\":1799172718194}\n\n{\"type\":\"stdout\",\"text\":\"\\u003ctwo
        words\\u003e\\u003c$HOME\\u003e\\u003c*\\u003e\\u003c'\\\"\\\\\\u003e\\u003c;
        echo no\\u003e\\u003c\xE9\\u003e\\u003c`id`\\u003e\\u003c\\u003e\\u003c/a
        b\\u003e\",\"timestamp\":1799172718214}\n\n{\"type\":\"execution_complete\",\"execution_time\":57,\"timestamp\":1799172718231}\n\n"
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 85ebab3f-d342-4411-89c3-ffa2681bdb98
version: 1
