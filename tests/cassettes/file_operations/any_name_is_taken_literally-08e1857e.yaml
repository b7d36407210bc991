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
      - 3b1b45ad85ae4f69bc237f72126c39ec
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
      application/json\r\n\r\n{\"path\":\"/tmp/t350ce1dc01ce/ edge \"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n
      edge \r\n--varies--\r\n"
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft350ce1dc01ce
  response:
    body:
      string: '[{"path":"/tmp/t350ce1dc01ce/ edge ","type":"file","size":6,"modified_at":"2027-01-05T18:18:48.802614904Z","created_at":"2027-01-05T18:18:48.802614904Z","owner":"root","group":"root","mode":755}]'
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
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft350ce1dc01ce%2F+edge+
  response:
    body:
      string: ' edge '
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename=" edge "
      content-length:
      - '6'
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
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ft350ce1dc01ce%2F+edge+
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
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft350ce1dc01ce%2F+edge+
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /tmp/t350ce1dc01ce/ edge : lstat /tmp/t350ce1dc01ce/ edge : no such file or
        directory"}'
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
  unique: t350ce1dc01ce
version: 1
