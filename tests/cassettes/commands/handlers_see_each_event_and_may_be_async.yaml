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
      - d7d5f258c725408b96fb79bf933a0143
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
    body: '{"command":"echo a; echo b; exit 4"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21008/command
  response:
    body:
      string: '{"type":"init","text":"14a3c821ee1142998cc31eaabef77fbd","timestamp":1799172716978}


        {"type":"ping","text":"pong","timestamp":1799172716979}


        {"type":"stdout","text":"a","timestamp":1799172716992}


        {"type":"stdout","text":"b","timestamp":1799172716992}


        {"type":"error","timestamp":1799172716994,"error":{"ename":"CommandExecError","evalue":"4","traceback":["exit
        status 4"]}}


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
