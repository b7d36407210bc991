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
      - 623b7435c0f341d59c2d564fc451be9f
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
      application/json\r\n\r\n{\"path\":\"/tmp/t0080c84fd629\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\na.a\r\n--varies--\r\n"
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
    body: '{"/tmp/t0080c84fd629":{"old":"a","new":"bb"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/replace?verbose=true
  response:
    body:
      string: '{"/tmp/t0080c84fd629":{"replacedCount":2}}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"/tmp/t0080c84fd629":{"old":"b","new":"c"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/replace?verbose=true
  response:
    body:
      string: '{"/tmp/t0080c84fd629":{"replacedCount":4}}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"/tmp/t0080c84fd629":{"old":".*","new":"never"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/replace?verbose=true
  response:
    body:
      string: '{"/tmp/t0080c84fd629":{"replacedCount":0}}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft0080c84fd629
  response:
    body:
      string: cc.cc
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="t0080c84fd629"
      content-length:
      - '5'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:18:54 GMT
    status:
      code: 200
      message: OK
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: t0080c84fd629
version: 1
