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
      - 5893a4182bdc44379f33b169142da0ef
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
    body: '{"command":"printf ''\\r\\n\\r\\na''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"8b2f29f90efb417e98cd139c611f02be","timestamp":1799172710242}


        {"type":"ping","text":"pong","timestamp":1799172710242}


        {"type":"stdout","text":"\n","timestamp":1799172710307}


        {"type":"stdout","text":"\n","timestamp":1799172710309}


        {"type":"stdout","text":"a","timestamp":1799172710312}


        {"type":"execution_complete","execution_time":121,"timestamp":1799172710326}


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
