interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/552be29d-536d-4601-96f2-da68f3df531b/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:23583/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - d7ede61eccc640ca8c75e018d33f95e3
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/ping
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
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/workspace/t8e2b68fd2843/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\noutside\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/files/upload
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
    body: '{"workspace":{"path":"/workspace/t8e2b68fd2843","mode":"rw"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"5f109bf2-d7eb-4bd2-bd87-c71d277f6365","created_at":"2027-01-05T18:19:12.891689266Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: '{"code":"A=kept"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/5f109bf2-d7eb-4bd2-bd87-c71d277f6365/run
  response:
    body:
      string: '{"type":"execution_complete","timestamp":1799173152942}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"echo $A $B","envs":{"B":"once"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/5f109bf2-d7eb-4bd2-bd87-c71d277f6365/run
  response:
    body:
      string: '{"type":"stdout","text":"kept once","timestamp":1799173152966}


        {"type":"execution_complete","timestamp":1799173152974}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"echo $A $B; (exit 3)"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/5f109bf2-d7eb-4bd2-bd87-c71d277f6365/run
  response:
    body:
      string: '{"type":"stdout","text":"kept","timestamp":1799173152990}


        {"type":"error","text":"command exited with code 3","timestamp":1799173152992,"error":{"ename":"ExitError","evalue":"3","traceback":null}}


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
    method: DELETE
    uri: http://127.0.0.1:23583/v1/isolated/session/5f109bf2-d7eb-4bd2-bd87-c71d277f6365
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    status:
      code: 200
      message: OK
metadata:
  shared: 552be29d-536d-4601-96f2-da68f3df531b
  unique: t8e2b68fd2843
version: 1
