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
      - 7c4bd4ae40b94bc7851a676598660d7a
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
      application/json\r\n\r\n{\"path\":\"/tmp/t0b3606243e65/a\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nA\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/t0b3606243e65/b\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nB\r\n--varies--\r\n"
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
    body: '[{"src":"/tmp/t0b3606243e65/b","dest":"/tmp/t0b3606243e65/new/c"},{"src":"/tmp/t0b3606243e65/a","dest":"/tmp/t0b3606243e65/b"}]'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/mv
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
    body: '[{"src":"/tmp/t0b3606243e65/b","dest":"/tmp/t0b3606243e65/new/c"}]'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/mv
  response:
    body:
      string: '{"code":"RUNTIME_ERROR","message":"error accessing file: destination
        path already exists: /tmp/t0b3606243e65/new/c"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '[{"src":"/tmp/t0b3606243e65/a","dest":"/tmp/t0b3606243e65/d"}]'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/mv
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. source path not
        found: /tmp/t0b3606243e65/a: stat /tmp/t0b3606243e65/a: no such file or directory"}'
    headers:
      content-length:
      - '151'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft0b3606243e65%2Fb
  response:
    body:
      string: A
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="b"
      content-length:
      - '1'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:18:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft0b3606243e65%2Fnew%2Fc
  response:
    body:
      string: B
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="c"
      content-length:
      - '1'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:18:54 GMT
    status:
      code: 200
      message: OK
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: t0b3606243e65
version: 1
