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
      - 2419ecb7ba004abb9ba9ea0432b16f96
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft57f4dc8de10a%2Fdeep%2Ffile
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. open /tmp/t57f4dc8de10a/deep/file:
        no such file or directory"}'
    headers:
      content-length:
      - '114'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft57f4dc8de10a%2Fdeep%2Ffile
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. open /tmp/t57f4dc8de10a/deep/file:
        no such file or directory"}'
    headers:
      content-length:
      - '114'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft57f4dc8de10a%2Fdeep%2Ffile
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. open /tmp/t57f4dc8de10a/deep/file:
        no such file or directory"}'
    headers:
      content-length:
      - '114'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 6152133a-b619-4779-9e51-b3ef1f5b93e5
  unique: t57f4dc8de10a
version: 1
