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
      - fe196d7d96664f46bc092683a32c16c9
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
      application/json\r\n\r\n{\"path\":\"/workspace/tde92c579d746/note\"}\r\n--varies\r\nContent-Disposition:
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
    body: '{"workspace":{"path":"/workspace/tde92c579d746","mode":"rw"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"4e51fa80-07df-4c51-a677-8f57849ca498","created_at":"2027-01-05T18:19:13.435668264Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: '{"code":"(printf in > /workspace/tde92c579d746/note) 2>/dev/null; cat /workspace/tde92c579d746/note"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/4e51fa80-07df-4c51-a677-8f57849ca498/run
  response:
    body:
      string: '{"type":"stdout","text":"in","timestamp":1799173153454}


        {"type":"execution_complete","timestamp":1799173153456}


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
    uri: http://127.0.0.1:23583/v1/isolated/session/4e51fa80-07df-4c51-a677-8f57849ca498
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
    uri: http://127.0.0.1:23583/files/download?path=%2Fworkspace%2Ftde92c579d746%2Fnote
  response:
    body:
      string: in
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="note"
      content-length:
      - '2'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:19:13 GMT
    status:
      code: 200
      message: OK
metadata:
  shared: 552be29d-536d-4601-96f2-da68f3df531b
  unique: tde92c579d746
version: 1
