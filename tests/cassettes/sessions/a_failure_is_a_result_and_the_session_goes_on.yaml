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
      - ff717ae9e18f4a29aeec2dcf2cdf7bc8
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
      string: '{"session_id":"ff45dc6f-0666-48a7-9043-6c9ce4f65e3d"}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo out; echo err >&2; (exit 3)"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/ff45dc6f-0666-48a7-9043-6c9ce4f65e3d/run
  response:
    body:
      string: '{"type":"init","text":"ff45dc6f-0666-48a7-9043-6c9ce4f65e3d","timestamp":1799173167749}


        {"type":"ping","text":"pong","timestamp":1799173167757}


        {"type":"stdout","text":"out","timestamp":1799173167777}


        {"type":"stdout","text":"err","timestamp":1799173167778}


        {"type":"error","timestamp":1799173167794,"error":{"ename":"CommandExecError","evalue":"3","traceback":["exit
        status 3"]}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"false"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/ff45dc6f-0666-48a7-9043-6c9ce4f65e3d/run
  response:
    body:
      string: '{"type":"init","text":"ff45dc6f-0666-48a7-9043-6c9ce4f65e3d","timestamp":1799173167810}


        {"type":"ping","text":"pong","timestamp":1799173167810}


        {"type":"error","timestamp":1799173167860,"error":{"ename":"CommandExecError","evalue":"1","traceback":["exit
        status 1"]}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"true"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/ff45dc6f-0666-48a7-9043-6c9ce4f65e3d/run
  response:
    body:
      string: '{"type":"init","text":"ff45dc6f-0666-48a7-9043-6c9ce4f65e3d","timestamp":1799173167877}


        {"type":"ping","text":"pong","timestamp":1799173167878}


        {"type":"execution_complete","execution_time":46,"timestamp":1799173167924}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 6cc0c616-53a5-43c2-a253-81c53cc63b74
version: 1
