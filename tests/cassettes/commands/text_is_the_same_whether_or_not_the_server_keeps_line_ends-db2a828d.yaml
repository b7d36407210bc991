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
      - a3d4de5f9d324d55bcc05f372db6e09d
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
    body: '{"command":"printf ''\\n\\na\\n\\n''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"31041d7c6e8f4910869b7696ce7a7a6d","timestamp":1799172708966}


        {"type":"ping","text":"pong","timestamp":1799172708974}


        {"type":"stdout","text":"\n","timestamp":1799172709018}


        {"type":"stdout","text":"\n","timestamp":1799172709023}


        {"type":"stdout","text":"a","timestamp":1799172709031}


        {"type":"stdout","text":"\n","timestamp":1799172709032}


        {"type":"execution_complete","execution_time":78,"timestamp":1799172709033}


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
