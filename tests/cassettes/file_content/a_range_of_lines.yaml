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
      - 612449b33c954f8f95e415f5995966f6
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
      application/json\r\n\r\n{\"path\":\"/tmp/t250f4fdab376/deep/file\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\none\ntwo\n\nfour\n\r\n--varies--\r\n"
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
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft250f4fdab376%2Fdeep%2Ffile&offset=2&limit=3
  response:
    body:
      string: 'two


        four'
    headers:
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft250f4fdab376%2Fdeep%2Ffile&limit=1
  response:
    body:
      string: one
    headers:
      content-length:
      - '3'
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft250f4fdab376%2Fdeep%2Ffile&offset=9
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/info?path=%2Ftmp%2Ft250f4fdab376%2Fdeep%2Ffile
  response:
    body:
      string: '{"/tmp/t250f4fdab376/deep/file":{"path":"/tmp/t250f4fdab376/deep/file","type":"file","size":14,"modified_at":"2027-01-05T18:12:09.030596458Z","created_at":"2027-01-05T18:12:09.030596458Z","owner":"root","group":"root","mode":755}}'
    headers:
      content-length:
      - '230'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/info?path=%2Ftmp%2Ft250f4fdab376%2Fdeep%2Ffile
  response:
    body:
      string: '{"/tmp/t250f4fdab376/deep/file":{"path":"/tmp/t250f4fdab376/deep/file","type":"file","size":14,"modified_at":"2027-01-05T18:12:09.030596458Z","created_at":"2027-01-05T18:12:09.030596458Z","owner":"root","group":"root","mode":755}}'
    headers:
      content-length:
      - '230'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31226/files/download?path=%2Ftmp%2Ft250f4fdab376%2Fdeep%2Ffile&offset=4
  response:
    body:
      string: four
    headers:
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  shared: 6152133a-b619-4779-9e51-b3ef1f5b93e5
  unique: t250f4fdab376
version: 1
