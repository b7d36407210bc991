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
      - aabedcef56854f3b804b6c1f10712b71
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
      application/json\r\n\r\n{\"path\":\"/workspace/te0cfd492af0a/note\"}\r\n--varies\r\nContent-Disposition:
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
    body: '{"workspace":{"path":"/workspace/te0cfd492af0a","mode":"ro"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"4ee75d70-cc11-4639-97e4-20141cdc3cf9","created_at":"2027-01-05T18:19:13.886029138Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: '{"code":"(printf in > /workspace/te0cfd492af0a/note) 2>/dev/null; cat /workspace/te0cfd492af0a/note"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/4ee75d70-cc11-4639-97e4-20141cdc3cf9/run
  response:
    body:
      string: '{"type":"stdout","text":"outside","timestamp":1799173153897}


        {"type":"execution_complete","timestamp":1799173153897}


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
    uri: http://127.0.0.1:23583/v1/isolated/session/4ee75d70-cc11-4639-97e4-20141cdc3cf9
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
    uri: http://127.0.0.1:23583/files/download?path=%2Fworkspace%2Fte0cfd492af0a%2Fnote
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
  unique: te0cfd492af0a
version: 1
