interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/0dfb4083-b326-483b-b55b-74fc6c1c45c3/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22653/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - c1d1c70783b24e42aec830daecc07387
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22653/ping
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
    uri: http://127.0.0.1:22653/command
  response:
    body:
      string: '{"type":"init","text":"04aa94208e924d4082cd2e47764c7f7b","timestamp":1799173414279}


        {"type":"ping","text":"pong","timestamp":1799173414299}


        {"type":"execution_complete","execution_time":112,"timestamp":1799173414387}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"import time\nfor part in ''a'', ''b'', ''\\n\\n'', ''c'': print(part,
      end='''', flush=True); time.sleep(0.02)","context":{"language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: '{"type":"init","text":"954fd200-be56-42b7-b476-8f427ed2e4c0","timestamp":1799173415426}


        {"type":"ping","text":"pong","timestamp":1799173415433}


        {"type":"execution_complete","execution_time":215,"timestamp":1799173415670}


        {"type":"stdout","text":"a","timestamp":1799173415718}


        {"type":"stdout","text":"b","timestamp":1799173415754}


        {"type":"stdout","text":"\n\n","timestamp":1799173415776}


        {"type":"stdout","text":"c","timestamp":1799173415802}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 0dfb4083-b326-483b-b55b-74fc6c1c45c3
version: 1
