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
      - d3f21a32a7b640ddb0acea246ce38b16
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
    body: '{"command":"printf ''a\\r\\r\\nb\\n\\r\\nc''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"10bf51a026144c40b42e695e50376ad8","timestamp":1799172711634}


        {"type":"ping","text":"pong","timestamp":1799172711645}


        {"type":"stdout","text":"a","timestamp":1799172711672}


        {"type":"stdout","text":"\n","timestamp":1799172711672}


        {"type":"stdout","text":"b","timestamp":1799172711672}


        {"type":"stdout","text":"\n","timestamp":1799172711672}


        {"type":"stdout","text":"c","timestamp":1799172711672}


        {"type":"execution_complete","execution_time":117,"timestamp":1799172711673}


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
