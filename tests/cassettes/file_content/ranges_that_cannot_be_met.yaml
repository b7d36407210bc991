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
      - 5890687f0bf7438f812f2d195a3aa01f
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
      application/json\r\n\r\n{\"path\":\"/tmp/t831b3dc7866a/deep/file\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n0123456789\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/t831b3dc7866a/deep/file0\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies--\r\n"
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
      - bytes=10-
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft831b3dc7866a%2Fdeep%2Ffile
  response:
    body:
      string: 'invalid range: failed to overlap

        '
    headers:
      content-disposition:
      - attachment; filename="file"
      content-length:
      - '33'
      content-range:
      - bytes */10
      content-type:
      - text/plain; charset=utf-8
      x-content-type-options:
      - nosniff
    status:
      code: 416
      message: Requested Range Not Satisfiable
- request:
    body: ''
    headers:
      range:
      - bytes=0-99
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft831b3dc7866a%2Fdeep%2Ffile0
  response:
    body:
      string: ''
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="file0"
      content-length:
      - '0'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:12:08 GMT
    status:
      code: 200
      message: OK
metadata:
  shared: 6152133a-b619-4779-9e51-b3ef1f5b93e5
  unique: t831b3dc7866a
version: 1
