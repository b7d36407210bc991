interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"fec88603-9a2b-46de-ad3b-cf00f5d6429e","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:18:56.962111Z"},"metadata":{"opensandbox-sdk-create":"e5094298e7216343a0f04342a23704a9"},"expiresAt":"2027-01-05T18:28:56.962111Z","createdAt":"2027-01-05T18:18:56.962111Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 728a7c614dba4c57a0cfd8966873ab79
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/fec88603-9a2b-46de-ad3b-cf00f5d6429e/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30705/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 1431f602a71843288525cd2a1a3824fb
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30705/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/hello.py\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nprint('one');
      print('two')\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:30705/files/upload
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
    body: '{"command":"python3 /tmp/hello.py"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:30705/command
  response:
    body:
      string: '{"type":"init","text":"89549be7db914b1d95436e14d611239d","timestamp":1799173142525}


        {"type":"ping","text":"pong","timestamp":1799173142535}


        {"type":"stdout","text":"one","timestamp":1799173142605}


        {"type":"stdout","text":"two","timestamp":1799173142606}


        {"type":"execution_complete","execution_time":85,"timestamp":1799173142608}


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
    uri: http://127.0.0.1:30705/files/download?path=%2Ftmp%2Fabsent
  response:
    body:
      string: '{"code":"FILE_NOT_FOUND","message":"file not found. open /tmp/absent:
        no such file or directory"}'
    headers:
      content-length:
      - '97'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/fec88603-9a2b-46de-ad3b-cf00f5d6429e
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 8b1ddd0aa24642a8b8ecce9b4ff261a3
    status:
      code: 204
      message: No Content
version: 1
