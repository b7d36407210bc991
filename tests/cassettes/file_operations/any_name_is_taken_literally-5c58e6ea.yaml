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
      - 000b79e484834c3683944aa0e62a3fbe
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
      application/json\r\n\r\n{\"path\":\"/tmp/t1f4d0ceaa4d0/a&path=b#c?d%20+\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\na&path=b#c?d%20+\r\n--varies--\r\n"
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft1f4d0ceaa4d0
  response:
    body:
      string: '[{"path":"/tmp/t1f4d0ceaa4d0/a\u0026path=b#c?d%20+","type":"file","size":16,"modified_at":"2027-01-05T18:18:47.994614866Z","created_at":"2027-01-05T18:18:47.994614866Z","owner":"root","group":"root","mode":755}]'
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
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft1f4d0ceaa4d0%2Fa%26path%3Db%23c%3Fd%2520%2B
  response:
    body:
      string: a&path=b#c?d%20+
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="a&path=b#c?d%20+"
      content-length:
      - '16'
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
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ft1f4d0ceaa4d0%2Fa%26path%3Db%23c%3Fd%2520%2B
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
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft1f4d0ceaa4d0%2Fa%26path%3Db%23c%3Fd%2520%2B
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /tmp/t1f4d0ceaa4d0/a\u0026path=b#c?d%20+: lstat /tmp/t1f4d0ceaa4d0/a\u0026path=b#c?d%20+:
        no such file or directory"}'
    headers:
      content-length:
      - '185'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: t1f4d0ceaa4d0
version: 1
