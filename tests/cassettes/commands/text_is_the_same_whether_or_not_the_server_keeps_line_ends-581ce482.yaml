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
      - 49bbac0be9c14096b11b153e64986079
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
    body: "{\"command\":\"printf '\xE9\L\U0001F600\Nx'\"}"
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: "{\"type\":\"init\",\"text\":\"0ebb7f2f851048dfa9533f8dd96aba9d\",\"timestamp\":1799172714342}\n\n{\"type\":\"ping\",\"text\":\"pong\",\"timestamp\":1799172714342}\n\n{\"type\":\"stdout\",\"text\":\"\xE9\\u2028\U0001F600\Nx\",\"timestamp\":1799172714395}\n\n{\"type\":\"execution_complete\",\"execution_time\":136,\"timestamp\":1799172714408}\n\n"
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 85ebab3f-d342-4411-89c3-ffa2681bdb98
version: 1
