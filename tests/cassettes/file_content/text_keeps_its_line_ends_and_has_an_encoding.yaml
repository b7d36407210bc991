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
      - 07226eac32f94a3f96e1250e2a0b9d2f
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
      application/json\r\n\r\n{\"path\":\"/tmp/t9c70156ead3f/deep/file\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\xE9\r\n\U0001F600\n\r\n--varies--\r\n"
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft9c70156ead3f%2Fdeep%2Ffile
  response:
    body:
      string: "\xE9\r\n\U0001F600\n"
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="file"
      content-length:
      - '9'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:12:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: !!binary |
      LS12YXJpZXMNCkNvbnRlbnQtRGlzcG9zaXRpb246IGZvcm0tZGF0YTsgbmFtZT0ibWV0YWRhdGEi
      OyBmaWxlbmFtZT0ibWV0YWRhdGEiDQpDb250ZW50LVR5cGU6IGFwcGxpY2F0aW9uL2pzb24NCg0K
      eyJwYXRoIjoiL3RtcC90OWM3MDE1NmVhZDNmL2RlZXAvZmlsZSJ9DQotLXZhcmllcw0KQ29udGVu
      dC1EaXNwb3NpdGlvbjogZm9ybS1kYXRhOyBuYW1lPSJmaWxlIjsgZmlsZW5hbWU9ImZpbGUiDQpD
      b250ZW50LVR5cGU6IGFwcGxpY2F0aW9uL29jdGV0LXN0cmVhbQ0KDQrpDQotLXZhcmllcy0tDQo=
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft9c70156ead3f%2Fdeep%2Ffile
  response:
    body:
      string: !!binary |
        6Q==
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="file"
      content-length:
      - '1'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:12:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft9c70156ead3f%2Fdeep%2Ffile
  response:
    body:
      string: !!binary |
        6Q==
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="file"
      content-length:
      - '1'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:12:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft9c70156ead3f%2Fdeep%2Ffile
  response:
    body:
      string: !!binary |
        6Q==
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="file"
      content-length:
      - '1'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:12:08 GMT
    status:
      code: 200
      message: OK
metadata:
  shared: 6152133a-b619-4779-9e51-b3ef1f5b93e5
  unique: t9c70156ead3f
version: 1
