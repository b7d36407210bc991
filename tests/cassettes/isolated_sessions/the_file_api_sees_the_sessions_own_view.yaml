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
      - 5f505b28629b4678b0ddd0b62208c164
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
      application/json\r\n\r\n{\"path\":\"/workspace/t314d4ea9965d/note\"}\r\n--varies\r\nContent-Disposition:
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
    body: '{"workspace":{"path":"/workspace/t314d4ea9965d","mode":"overlay"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"8a954e54-2e51-4365-a4bf-5ec98cef3529","created_at":"2027-01-05T18:19:14.092223809Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/workspace/t314d4ea9965d/new\",\"mode\":644}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\ninside\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/8a954e54-2e51-4365-a4bf-5ec98cef3529/files/upload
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
    headers:
      range:
      - bytes=2-
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/8a954e54-2e51-4365-a4bf-5ec98cef3529/files/download?path=%2Fworkspace%2Ft314d4ea9965d%2Fnew
  response:
    body:
      string: side
    headers:
      content-disposition:
      - attachment; filename="new"
      content-length:
      - '4'
      content-range:
      - bytes 2-5/6
      content-type:
      - application/octet-stream
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/8a954e54-2e51-4365-a4bf-5ec98cef3529/directories/list?path=%2Fworkspace%2Ft314d4ea9965d
  response:
    body:
      string: '[{"path":"/workspace/t314d4ea9965d/new","type":"file","size":6,"modified_at":"2027-01-05T18:19:14.098477456Z","created_at":"0001-01-01T00:00:00Z","owner":"","group":"","mode":644},{"path":"/workspace/t314d4ea9965d/note","type":"file","size":7,"modified_at":"2027-01-05T18:19:13.958616064Z","created_at":"0001-01-01T00:00:00Z","owner":"","group":"","mode":755}]'
    headers:
      content-length:
      - '360'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/8a954e54-2e51-4365-a4bf-5ec98cef3529/files/info?path=%2Fworkspace%2Ft314d4ea9965d%2Fnew
  response:
    body:
      string: '{"/workspace/t314d4ea9965d/new":{"path":"/workspace/t314d4ea9965d/new","type":"file","size":6,"modified_at":"2027-01-05T18:19:14.098477456Z","created_at":"0001-01-01T00:00:00Z","owner":"","group":"","mode":644}}'
    headers:
      content-length:
      - '211'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/8a954e54-2e51-4365-a4bf-5ec98cef3529/files/info?path=%2Fworkspace%2Ft314d4ea9965d%2Fabsent
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"lstat /workspace/t314d4ea9965d/absent:
        no such file or directory"}'
    headers:
      content-length:
      - '102'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/files/info?path=%2Fworkspace%2Ft314d4ea9965d%2Fnew
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /workspace/t314d4ea9965d/new: lstat /workspace/t314d4ea9965d/new: no such
        file or directory"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:23583/v1/isolated/session/8a954e54-2e51-4365-a4bf-5ec98cef3529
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
  unique: t314d4ea9965d
version: 1
