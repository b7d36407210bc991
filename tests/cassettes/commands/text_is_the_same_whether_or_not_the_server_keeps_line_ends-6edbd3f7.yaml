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
      - 155ec7d9ab694b399d5143e3610a84e2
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
    body: '{"command":"printf ''a\\r\\nb\\rc\\n\\nd''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"89d35bb3a5814f3395f21970ab94d7c2","timestamp":1799172707735}


        {"type":"stdout","text":"a","timestamp":1799172707746}


        {"type":"stdout","text":"b","timestamp":1799172707746}


        {"type":"stdout","text":"c","timestamp":1799172707746}


        {"type":"stdout","text":"\n","timestamp":1799172707746}


        {"type":"stdout","text":"d","timestamp":1799172707746}


        {"type":"ping","text":"pong","timestamp":1799172707746}


        {"type":"execution_complete","execution_time":96,"timestamp":1799172707746}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 85ebab3f-d342-4411-89c3-ffa2681bdb98
version: 1
