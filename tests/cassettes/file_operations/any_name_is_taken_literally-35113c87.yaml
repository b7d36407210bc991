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
      - 1a246f69f1ea45858c39a3d9ed56ff54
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
      application/json\r\n\r\n{\"path\":\"/tmp/t19b35c25002a/\xE9\U0001F600\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\xE9\U0001F600\r\n--varies--\r\n"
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft19b35c25002a
  response:
    body:
      string: "[{\"path\":\"/tmp/t19b35c25002a/\xE9\U0001F600\",\"type\":\"file\",\"size\":6,\"modified_at\":\"2027-01-05T18:18:47.794614857Z\",\"created_at\":\"2027-01-05T18:18:47.794614857Z\",\"owner\":\"root\",\"group\":\"root\",\"mode\":755}]"
    headers:
      content-length:
      - '195'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft19b35c25002a%2F%C3%A9%F0%9F%98%80
  response:
    body:
      string: "\xE9\U0001F600"
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="%C3%A9%F0%9F%98%80"; filename*=UTF-8''%C3%A9%F0%9F%98%80
      content-length:
      - '6'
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
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ft19b35c25002a%2F%C3%A9%F0%9F%98%80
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
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft19b35c25002a%2F%C3%A9%F0%9F%98%80
  response:
    body:
      string: "{\"code\":\"FILE_NOT_FOUND\",\"message\":\"file not found. file not
        found: /tmp/t19b35c25002a/\xE9\U0001F600: lstat /tmp/t19b35c25002a/\xE9\U0001F600:
        no such file or directory\"}"
    headers:
      content-length:
      - '155'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: t19b35c25002a
version: 1
