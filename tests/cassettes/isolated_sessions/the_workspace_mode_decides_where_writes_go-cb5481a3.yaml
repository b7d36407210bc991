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
      - aefd934be9c444778469013692f9ed35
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
      application/json\r\n\r\n{\"path\":\"/workspace/t6d6abfa6a987/note\"}\r\n--varies\r\nContent-Disposition:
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
    body: '{"workspace":{"path":"/workspace/t6d6abfa6a987","mode":"overlay"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"6bb7c2b5-59e4-4710-b568-e597c7b4d4b6","created_at":"2027-01-05T18:19:13.669196975Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: '{"code":"(printf in > /workspace/t6d6abfa6a987/note) 2>/dev/null; cat /workspace/t6d6abfa6a987/note"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/6bb7c2b5-59e4-4710-b568-e597c7b4d4b6/run
  response:
    body:
      string: '{"type":"stdout","text":"in","timestamp":1799173153685}


        {"type":"execution_complete","timestamp":1799173153686}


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
    uri: http://127.0.0.1:23583/v1/isolated/session/6bb7c2b5-59e4-4710-b568-e597c7b4d4b6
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/files/download?path=%2Fworkspace%2Ft6d6abfa6a987%2Fnote
  response:
    body:
      string: outside
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="note"
      content-length:
      - '7'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:19:13 GMT
    status:
      code: 200
      message: OK
metadata:
  shared: 552be29d-536d-4601-96f2-da68f3df531b
  unique: t6d6abfa6a987
version: 1
