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
      - 4057beeea95b44c89801426875d25d59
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
    body: '{"command":"echo out; echo err >&2; exit 5","background":true}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:20898/command
  response:
    body:
      string: '{"type":"init","text":"7de74fbea6f8462bb51584e5270a0f58","timestamp":1799172759255}


        {"type":"ping","text":"pong","timestamp":1799172759272}


        {"type":"execution_complete","execution_time":24,"timestamp":1799172759281}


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
    uri: http://127.0.0.1:20898/command/status/7de74fbea6f8462bb51584e5270a0f58
  response:
    body:
      string: '{"id":"7de74fbea6f8462bb51584e5270a0f58","content":"echo out; echo
        err \u003e\u00262; exit 5","running":false,"exit_code":5,"error":"exit status
        5","started_at":"2027-01-05T18:12:39.256393632Z","finished_at":"2027-01-05T18:12:39.330186794Z"}'
    headers:
      content-length:
      - '241'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/7de74fbea6f8462bb51584e5270a0f58/logs
  response:
    body:
      string: 'out

        err

        '
    headers:
      content-length:
      - '8'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '8'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/7de74fbea6f8462bb51584e5270a0f58/logs?cursor=4
  response:
    body:
      string: 'err

        '
    headers:
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '8'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/7de74fbea6f8462bb51584e5270a0f58/logs?cursor=8
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '8'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/status/7de74fbea6f8462bb51584e5270a0f58
  response:
    body:
      string: '{"id":"7de74fbea6f8462bb51584e5270a0f58","content":"echo out; echo
        err \u003e\u00262; exit 5","running":false,"exit_code":5,"error":"exit status
        5","started_at":"2027-01-05T18:12:39.256393632Z","finished_at":"2027-01-05T18:12:39.330186794Z"}'
    headers:
      content-length:
      - '241'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20898/command/7de74fbea6f8462bb51584e5270a0f58/logs?cursor=4
  response:
    body:
      string: 'err

        '
    headers:
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '8'
    status:
      code: 200
      message: OK
metadata:
  shared: 0b363ad0-ffb0-4af7-aa3a-d696b8a7d132
version: 1
