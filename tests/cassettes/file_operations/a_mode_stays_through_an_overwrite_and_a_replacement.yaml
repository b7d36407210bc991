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
      - e49d8f4c6e7243ab9d46c0941c067db3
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
      application/json\r\n\r\n{\"path\":\"/tmp/t4ef8c4101928\",\"mode\":600}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\na
      long first text\r\n--varies--\r\n"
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
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/tmp/t4ef8c4101928\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nshort\r\n--varies--\r\n"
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
    body: '{"/tmp/t4ef8c4101928":{"old":"sh","new":"f"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/replace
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
    uri: http://127.0.0.1:22730/files/download?path=%2Ftmp%2Ft4ef8c4101928
  response:
    body:
      string: fort
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="t4ef8c4101928"
      content-length:
      - '4'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:18:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"argv":["stat","-c","%a","/tmp/t4ef8c4101928"]}'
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
    body: '{"command":"exec stat -c %a /tmp/t4ef8c4101928"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/command
  response:
    body:
      string: '{"type":"init","text":"00da92dcac1948a29eb1c7059dedf8b2","timestamp":1799173130256}


        {"type":"ping","text":"pong","timestamp":1799173130266}


        {"type":"stdout","text":"600","timestamp":1799173130314}


        {"type":"execution_complete","execution_time":87,"timestamp":1799173130320}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"/tmp/t4ef8c4101928":{"mode":640}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/permissions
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
    body: '{"command":"exec stat -c %a /tmp/t4ef8c4101928"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/command
  response:
    body:
      string: '{"type":"init","text":"2ce8a07127a741a7acb1a9694f492f87","timestamp":1799173131360}


        {"type":"ping","text":"pong","timestamp":1799173131362}


        {"type":"stdout","text":"640","timestamp":1799173131370}


        {"type":"execution_complete","execution_time":30,"timestamp":1799173131373}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: t4ef8c4101928
version: 1
