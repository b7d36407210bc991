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
      - 4c0d4785d9e74acdb6cb6a9958818877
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
      application/json\r\n\r\n{\"path\":\"/tmp/t7e4a4e64f01b/a b\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\na
      b\r\n--varies--\r\n"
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft7e4a4e64f01b
  response:
    body:
      string: '[{"path":"/tmp/t7e4a4e64f01b/a b","type":"file","size":3,"modified_at":"2027-01-05T18:18:47.606614848Z","created_at":"2027-01-05T18:18:47.606614848Z","owner":"root","group":"root","mode":755}]'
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
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft7e4a4e64f01b%2Fa+b
  response:
    body:
      string: a b
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="a b"
      content-length:
      - '3'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:18:47 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ft7e4a4e64f01b%2Fa+b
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
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft7e4a4e64f01b%2Fa+b
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /tmp/t7e4a4e64f01b/a b: lstat /tmp/t7e4a4e64f01b/a b: no such file or directory"}'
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
  unique: t7e4a4e64f01b
version: 1
