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
      - ffb33fa79da14c60a7b56ee262055767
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
    body: '{"/tmp/t593fa6a41e3c/a/b":{"mode":700},"/tmp/t593fa6a41e3c/a":{}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/directories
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
      application/json\r\n\r\n{\"path\":\"/tmp/t593fa6a41e3c/x.py\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/t593fa6a41e3c/a/b/y.py\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/t593fa6a41e3c/a/z.txt\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies--\r\n"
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
    body: '{"argv":["ln","-s","absent","/tmp/t593fa6a41e3c/link"]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/command
  response:
    body:
      string: '{"code":"INVALID_REQUEST_BODY","message":"invalid request, validation
        error Key: ''RunCommandRequest.Command'' Error:Field validation for ''Command''
        failed on the ''required'' tag"}'
    headers:
      content-length:
      - '176'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"command":"exec ln -s absent /tmp/t593fa6a41e3c/link"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/command
  response:
    body:
      string: '{"type":"init","text":"b3a8748bece44d1a8ac6b08224aa1568","timestamp":1799173132522}


        {"type":"ping","text":"pong","timestamp":1799173132525}


        {"type":"execution_complete","execution_time":34,"timestamp":1799173132552}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"exec stat -c %a /tmp/t593fa6a41e3c/a/b"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/command
  response:
    body:
      string: '{"type":"init","text":"0023cdabae9b4cd2b8dc493f12700f31","timestamp":1799173133584}


        {"type":"ping","text":"pong","timestamp":1799173133585}


        {"type":"stdout","text":"700","timestamp":1799173133592}


        {"type":"execution_complete","execution_time":11,"timestamp":1799173133594}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft593fa6a41e3c
  response:
    body:
      string: '[{"path":"/tmp/t593fa6a41e3c/a","type":"directory","size":4096,"modified_at":"2027-01-05T18:18:52.482615073Z","created_at":"2027-01-05T18:18:52.482615073Z","owner":"root","group":"root","mode":755},{"path":"/tmp/t593fa6a41e3c/link","type":"symlink","size":6,"modified_at":"2027-01-05T18:18:52.522615075Z","created_at":"2027-01-05T18:18:52.522615075Z","owner":"root","group":"root","mode":777},{"path":"/tmp/t593fa6a41e3c/x.py","type":"file","size":0,"modified_at":"2027-01-05T18:18:52.458615072Z","created_at":"2027-01-05T18:18:52.458615072Z","owner":"root","group":"root","mode":755}]'
    headers:
      content-length:
      - '585'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft593fa6a41e3c&depth=2
  response:
    body:
      string: '[{"path":"/tmp/t593fa6a41e3c/a","type":"directory","size":4096,"modified_at":"2027-01-05T18:18:52.482615073Z","created_at":"2027-01-05T18:18:52.482615073Z","owner":"root","group":"root","mode":755},{"path":"/tmp/t593fa6a41e3c/a/b","type":"directory","size":4096,"modified_at":"2027-01-05T18:18:52.470615073Z","created_at":"2027-01-05T18:18:52.470615073Z","owner":"root","group":"root","mode":700},{"path":"/tmp/t593fa6a41e3c/a/z.txt","type":"file","size":0,"modified_at":"2027-01-05T18:18:52.482615073Z","created_at":"2027-01-05T18:18:52.482615073Z","owner":"root","group":"root","mode":755},{"path":"/tmp/t593fa6a41e3c/link","type":"symlink","size":6,"modified_at":"2027-01-05T18:18:52.522615075Z","created_at":"2027-01-05T18:18:52.522615075Z","owner":"root","group":"root","mode":777},{"path":"/tmp/t593fa6a41e3c/x.py","type":"file","size":0,"modified_at":"2027-01-05T18:18:52.458615072Z","created_at":"2027-01-05T18:18:52.458615072Z","owner":"root","group":"root","mode":755}]'
    headers:
      content-length:
      - '979'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/search?path=%2Ftmp%2Ft593fa6a41e3c&pattern=%2A.py
  response:
    body:
      string: '[{"path":"/tmp/t593fa6a41e3c/a/b/y.py","type":"file","size":0,"modified_at":"2027-01-05T18:18:52.470615073Z","created_at":"2027-01-05T18:18:52.470615073Z","owner":"root","group":"root","mode":755},{"path":"/tmp/t593fa6a41e3c/x.py","type":"file","size":0,"modified_at":"2027-01-05T18:18:52.458615072Z","created_at":"2027-01-05T18:18:52.458615072Z","owner":"root","group":"root","mode":755}]'
    headers:
      content-length:
      - '389'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/search?path=%2Ftmp%2Ft593fa6a41e3c&pattern=%2A.rs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft593fa6a41e3c%2Fa
  response:
    body:
      string: '{"/tmp/t593fa6a41e3c/a":{"path":"/tmp/t593fa6a41e3c/a","type":"directory","size":4096,"modified_at":"2027-01-05T18:18:52.482615073Z","created_at":"2027-01-05T18:18:52.482615073Z","owner":"root","group":"root","mode":755}}'
    headers:
      content-length:
      - '221'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft593fa6a41e3c%2Flink
  response:
    body:
      string: '{"/tmp/t593fa6a41e3c/link":{"path":"/tmp/t593fa6a41e3c/link","type":"symlink","size":6,"modified_at":"2027-01-05T18:18:52.522615075Z","created_at":"2027-01-05T18:18:52.522615075Z","owner":"root","group":"root","mode":777}}'
    headers:
      content-length:
      - '222'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft593fa6a41e3c%2Fabsent
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. file not found:
        /tmp/t593fa6a41e3c/absent: lstat /tmp/t593fa6a41e3c/absent: no such file or
        directory"}'
    headers:
      content-length:
      - '155'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/files/info?path=%2Ftmp%2Ft593fa6a41e3c%2Fx.py%2Fbelow
  response:
    body:
      string: '{"code":"RUNTIME_ERROR","message":"error accessing file: error accessing
        file /tmp/t593fa6a41e3c/x.py/below: lstat /tmp/t593fa6a41e3c/x.py/below: not
        a directory"}'
    headers:
      content-length:
      - '163'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ft593fa6a41e3c
  response:
    body:
      string: '{"code":"RUNTIME_ERROR","message":"error removing file /tmp/t593fa6a41e3c.
        path is a directory: /tmp/t593fa6a41e3c"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:22730/directories?path=%2Ftmp%2Ft593fa6a41e3c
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
    method: DELETE
    uri: http://127.0.0.1:22730/files?path=%2Ftmp%2Ft593fa6a41e3c%2Fx.py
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
    uri: http://127.0.0.1:22730/directories/list?path=%2Ftmp%2Ft593fa6a41e3c
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. lstat /tmp/t593fa6a41e3c:
        no such file or directory"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: t593fa6a41e3c
version: 1
