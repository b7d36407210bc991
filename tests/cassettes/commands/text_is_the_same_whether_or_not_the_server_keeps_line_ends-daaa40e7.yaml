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
      - 78386c14fcd9437195e7a96e71114f93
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
    body: '{"command":"printf '' a \\n\\t\\nb''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"da3d5ca1affe419b944002dffeff2c0d","timestamp":1799172712830}


        {"type":"ping","text":"pong","timestamp":1799172712850}


        {"type":"stdout","text":" a ","timestamp":1799172712924}


        {"type":"stdout","text":"\t","timestamp":1799172712926}


        {"type":"stdout","text":"b","timestamp":1799172712934}


        {"type":"execution_complete","execution_time":133,"timestamp":1799172712943}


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
