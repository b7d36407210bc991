interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/6152133a-b619-4779-9e51-b3ef1f5b93e5/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:31226/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 0691bcf61d1d4d3d9cb9bb647e652197
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/td6c125fae59f/deep/file\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n0123456789\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:31226/files/upload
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
      - bytes=8-99
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ftd6c125fae59f%2Fdeep%2Ffile
  response:
    body:
      string: '89'
    headers:
      content-disposition:
      - attachment; filename="file"
      content-length:
      - '2'
      content-range:
      - bytes 8-9/10
      content-type:
      - application/octet-stream
    status:
      code: 206
      message: Partial Content
metadata:
  shared: 6152133a-b619-4779-9e51-b3ef1f5b93e5
  unique: td6c125fae59f
version: 1
