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
      - 79bb5a1b76d64c64bfce63c0cb2890c4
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
    body: '{"command":"true"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"e9c720aab3884675bff81dc777c98664","timestamp":1799172705170}


        {"type":"ping","text":"pong","timestamp":1799172705174}


        {"type":"execution_complete","execution_time":114,"timestamp":1799172705204}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo out; echo why >&2; exit 3"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"9eb1719964574bc98ea4539601fa899c","timestamp":1799172706242}


        {"type":"ping","text":"pong","timestamp":1799172706242}


        {"type":"stderr","text":"why","timestamp":1799172706287}


        {"type":"stdout","text":"out","timestamp":1799172706314}


        {"type":"error","timestamp":1799172706352,"error":{"ename":"CommandExecError","evalue":"3","traceback":["exit
        status 3"]}}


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
