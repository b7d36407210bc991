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
      - 27fea3e75bd24e8696fa6856071b236f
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
    body: '{"command":"sleep 60","background":true,"timeout":200}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:20898/command
  response:
    body:
      string: '{"type":"init","text":"04b495f02c5a4f3f9f43d053c8e0e2b2","timestamp":1799172762383}


        {"type":"ping","text":"pong","timestamp":1799172762398}


        {"type":"execution_complete","execution_time":28,"timestamp":1799172762412}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/status/04b495f02c5a4f3f9f43d053c8e0e2b2
  response:
    body:
      string: '{"id":"04b495f02c5a4f3f9f43d053c8e0e2b2","content":"sleep 60","running":false,"exit_code":-1,"error":"signal:
        killed","started_at":"2027-01-05T18:12:42.384195322Z","finished_at":"2027-01-05T18:12:42.603208773Z"}'
    headers:
      content-length:
      - '211'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  shared: 0b363ad0-ffb0-4af7-aa3a-d696b8a7d132
version: 1
