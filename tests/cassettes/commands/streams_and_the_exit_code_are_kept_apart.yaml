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
      - 60d916be01cd42f6935055d620bda3b6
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
    body: '{"command":"echo out; echo err >&2; exit 3"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"cb5df9c988e642239c1eb3b3b5f8a21c","timestamp":1799172703850}


        {"type":"ping","text":"pong","timestamp":1799172703858}


        {"type":"stderr","text":"err","timestamp":1799172703897}


        {"type":"stdout","text":"out","timestamp":1799172703897}


        {"type":"error","timestamp":1799172703897,"error":{"ename":"CommandExecError","evalue":"3","traceback":["exit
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
