interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/a0b41820-7ddf-43e5-bf52-013e42c3c401/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:27043/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - fd034fdea7084401ac59b3de86c2dae5
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:27043/ping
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
    body: '{"command":"\nif [ -n \"$JUPYTER_HOST$JUPYTER_PORT\" ]; then\n    d=${IPYTHONDIR:-$HOME/.ipython}/profile_default/startup\n    mkdir
      -p \"$d\" && echo ''getattr(get_ipython(), \"kernel\", get_ipython())._execute_sleep
      = 0.1'' >\"$d/opensandbox.py\"\nfi\n[ -z \"$JUPYTER_HOST$JUPYTER_PORT\" ] ||
      bash -c '': </dev/tcp/127.0.0.1/${JUPYTER_PORT:-44771}''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27043/command
  response:
    body:
      string: '{"type":"init","text":"e8dbd8e82c6c4316afc691b85754a0f8","timestamp":1799173615651}


        {"type":"ping","text":"pong","timestamp":1799173615651}


        {"type":"execution_complete","execution_time":113,"timestamp":1799173615740}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"x = 20","context":{"language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27043/code
  response:
    body:
      string: '{"type":"init","text":"614e6cf8-554c-4f8c-9f55-9aa3ecf86aae","timestamp":1799173619815}


        {"type":"ping","text":"pong","timestamp":1799173619826}


        {"type":"ping","text":"pong","timestamp":1799173622849}


        {"type":"ping","text":"pong","timestamp":1799173625867}


        {"type":"ping","text":"pong","timestamp":1799173628882}


        {"type":"ping","text":"pong","timestamp":1799173631895}


        {"type":"execution_complete","execution_time":357,"timestamp":1799173633128}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"import sys; print(x); print(''careful'', file=sys.stderr); x +
      22","context":{"language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27043/code
  response:
    body:
      string: '{"type":"init","text":"614e6cf8-554c-4f8c-9f55-9aa3ecf86aae","timestamp":1799173633614}


        {"type":"ping","text":"pong","timestamp":1799173633614}


        {"type":"execution_complete","execution_time":421,"timestamp":1799173634094}


        {"type":"stdout","text":"20\n","timestamp":1799173634270}


        {"type":"stderr","text":"careful\n","timestamp":1799173634300}


        {"type":"execution_count","execution_count":2,"timestamp":1799173634310}


        {"type":"result","timestamp":1799173634323,"results":{"text":"42"}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: a0b41820-7ddf-43e5-bf52-013e42c3c401
version: 1
