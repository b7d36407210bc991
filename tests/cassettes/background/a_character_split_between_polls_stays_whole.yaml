interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/0b363ad0-ffb0-4af7-aa3a-d696b8a7d132/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:20898/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - bf33dd9b10e145ab946d0a8a86174a80
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/ping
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
    body: '{"command":"printf ''a\\342\\202''; until [ -e /tmp/te0265d51277a ]; do
      sleep 0.02; done; printf ''\\254b\\342''","background":true}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:20898/command
  response:
    body:
      string: '{"type":"init","text":"bfd47417b4cb4cf7adf73d28cc680dd0","timestamp":1799172760681}


        {"type":"ping","text":"pong","timestamp":1799172760690}


        {"type":"execution_complete","execution_time":80,"timestamp":1799172760762}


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
    uri: http://127.0.0.1:20898/command/bfd47417b4cb4cf7adf73d28cc680dd0/logs
  response:
    body:
      string: !!binary |
        YeKC
    headers:
      content-length:
      - '3'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/status/bfd47417b4cb4cf7adf73d28cc680dd0
  response:
    body:
      string: '{"id":"bfd47417b4cb4cf7adf73d28cc680dd0","content":"printf ''a\\342\\202'';
        until [ -e /tmp/te0265d51277a ]; do sleep 0.02; done; printf ''\\254b\\342''","running":true,"started_at":"2027-01-05T18:12:40.681676905Z"}'
    headers:
      content-length:
      - '211'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/bfd47417b4cb4cf7adf73d28cc680dd0/logs?cursor=0
  response:
    body:
      string: !!binary |
        YeKC
    headers:
      content-length:
      - '3'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/tmp/te0265d51277a\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:20898/files/upload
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
    uri: http://127.0.0.1:20898/command/status/bfd47417b4cb4cf7adf73d28cc680dd0
  response:
    body:
      string: '{"id":"bfd47417b4cb4cf7adf73d28cc680dd0","content":"printf ''a\\342\\202'';
        until [ -e /tmp/te0265d51277a ]; do sleep 0.02; done; printf ''\\254b\\342''","running":false,"exit_code":0,"started_at":"2027-01-05T18:12:40.681676905Z","finished_at":"2027-01-05T18:12:41.924753175Z"}'
    headers:
      content-length:
      - '273'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/bfd47417b4cb4cf7adf73d28cc680dd0/logs?cursor=1
  response:
    body:
      string: !!binary |
        4oKsYuI=
    headers:
      content-length:
      - '5'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '6'
    status:
      code: 200
      message: OK
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/tmp/te0265d51277a\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:20898/files/upload
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    status:
      code: 200
      message: OK
metadata:
  shared: 0b363ad0-ffb0-4af7-aa3a-d696b8a7d132
  unique: te0265d51277a
version: 1
