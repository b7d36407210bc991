interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:19:15.727497Z"},"metadata":{"opensandbox-sdk-create":"bbcc67f2e28a517820800d52beb09889"},"expiresAt":"2027-01-05T18:29:15.727497Z","createdAt":"2027-01-05T18:19:15.727497Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 88cc7476e30d4d2d976acf328974eb3f
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:25572/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 2322c353c9d24944930023a7ef62195b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:25572/ping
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
    body: '{"command":"until [ -e /tmp/go ]; do sleep 0.02; done; echo went","background":true}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:25572/command
  response:
    body:
      string: '{"type":"init","text":"515fe1b8b4ed4fd19e707d7ddcf008c4","timestamp":1799173158322}


        {"type":"ping","text":"pong","timestamp":1799173158323}


        {"type":"execution_complete","execution_time":14,"timestamp":1799173158338}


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
    method: POST
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56/pause
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      x-request-id:
      - f68514f08c8e468eb79161d12af7e0a2
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56
  response:
    body:
      string: '{"id":"b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56","image":{"uri":"python:3.11"},"status":{"state":"Paused","reason":"CONTAINER_PAUSED","message":"Sandbox
        container is paused.","lastTransitionAt":"2027-01-05T18:19:19.407890Z"},"metadata":{"opensandbox-sdk-create":"bbcc67f2e28a517820800d52beb09889"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:29:15.727497Z","createdAt":"2027-01-05T18:19:15.727497Z"}'
    headers:
      content-length:
      - '417'
      content-type:
      - application/json
      x-request-id:
      - 6152e895cf684528be1894da699be995
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56/resume
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      x-request-id:
      - fd70bf21091a47f8b25db6846473e491
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:25572/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 111211513760436da67b5aba13177303
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:25572/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/go\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:25572/files/upload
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
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56
  response:
    body:
      string: '{"id":"b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:19:19.460857Z"},"metadata":{"opensandbox-sdk-create":"bbcc67f2e28a517820800d52beb09889"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:29:15.727497Z","createdAt":"2027-01-05T18:19:15.727497Z"}'
    headers:
      content-length:
      - '420'
      content-type:
      - application/json
      x-request-id:
      - fc3ba7eecb604500822fa1037784528b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:25572/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 55e0527935c045829bbcf906cca72990
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:25572/ping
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
    uri: http://127.0.0.1:25572/command/status/515fe1b8b4ed4fd19e707d7ddcf008c4
  response:
    body:
      string: '{"id":"515fe1b8b4ed4fd19e707d7ddcf008c4","content":"until [ -e /tmp/go
        ]; do sleep 0.02; done; echo went","running":false,"exit_code":0,"started_at":"2027-01-05T18:19:18.323559468Z","finished_at":"2027-01-05T18:19:19.50051266Z"}'
    headers:
      content-length:
      - '228'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:25572/command/515fe1b8b4ed4fd19e707d7ddcf008c4/logs?cursor=0
  response:
    body:
      string: 'went

        '
    headers:
      content-length:
      - '5'
      content-type:
      - text/plain; charset=utf-8
      execd-commands-tail-cursor:
      - '5'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/b21edce4-5ee7-4f72-ba15-b6fa7e0d5f56
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 1be051a8ed7c45f8873d551c509d8ac7
    status:
      code: 204
      message: No Content
version: 1
