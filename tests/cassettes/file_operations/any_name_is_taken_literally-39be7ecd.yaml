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
      - ad64456b0f214b25b560a8c2222ffb2e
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
      application/json\r\n\r\n{\"path\":\"/tmp/tb1759402d280/new\\nline\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nnew\nline\r\n--varies--\r\n"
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ftb1759402d280
  response:
    body:
      string: '[{"path":"/tmp/tb1759402d280/new\nline","type":"file","size":8,"modified_at":"2027-01-05T18:18:48.250614878Z","created_at":"2027-01-05T18:18:48.250614878Z","owner":"root","group":"root","mode":755}]'
    headers:
      content-length:
      - '198'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ftb1759402d280%2Fnew%0Aline
  response:
    body:
      string: 'new

        line'
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="new line"
      content-length:
      - '8'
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
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ftb1759402d280%2Fnew%0Aline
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
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ftb1759402d280%2Fnew%0Aline
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /tmp/tb1759402d280/new\nline: lstat /tmp/tb1759402d280/new\nline: no such
        file or directory"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: tb1759402d280
version: 1
