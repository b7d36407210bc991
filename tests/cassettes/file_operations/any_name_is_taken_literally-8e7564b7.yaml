interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/9cf8a2e1-5fea-4c9f-b39f-27cbc927affb/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22730/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 8de4ce2657e54a8186a99dafebf75f7d
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/tc75364b9fa75/$ 5\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n$
      5\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/upload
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ftc75364b9fa75
  response:
    body:
      string: '[{"path":"/tmp/tc75364b9fa75/$ 5","type":"file","size":3,"modified_at":"2027-01-05T18:18:48.678614898Z","created_at":"2027-01-05T18:18:48.678614898Z","owner":"root","group":"root","mode":755}]'
    headers:
      content-length:
      - '192'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ftc75364b9fa75%2F%24+5
  response:
    body:
      string: $ 5
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="$ 5"
      content-length:
      - '3'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:18:48 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ftc75364b9fa75%2F%24+5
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
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ftc75364b9fa75%2F%24+5
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /tmp/tc75364b9fa75/$ 5: lstat /tmp/tc75364b9fa75/$ 5: no such file or directory"}'
    headers:
      content-length:
      - '149'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: tc75364b9fa75
version: 1
