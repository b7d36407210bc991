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
      - ec2044f1f15541d992cfd15fa2a2665c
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
      string: '{"type":"init","text":"a3264927a0b84fca91761842d2c8e8da","timestamp":1799173417744}


        {"type":"ping","text":"pong","timestamp":1799173417760}


        {"type":"execution_complete","execution_time":128,"timestamp":1799173417857}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"print(''before''); raise KeyError(7)","context":{"language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: '{"type":"init","text":"954fd200-be56-42b7-b476-8f427ed2e4c0","timestamp":1799173418914}


        {"type":"ping","text":"pong","timestamp":1799173418923}


        {"type":"execution_complete","execution_time":396,"timestamp":1799173419408}


        {"type":"stdout","text":"before\n","timestamp":1799173419793}


        {"type":"status","text":"error","timestamp":1799173421222}


        {"type":"error","timestamp":1799173421222,"error":{"ename":"KeyError","evalue":"7","traceback":["\u001b[31m---------------------------------------------------------------------------\u001b[39m","\u001b[31mKeyError\u001b[39m                                  Traceback
        (most recent call last)","\u001b[36mCell\u001b[39m\u001b[36m \u001b[39m\u001b[32mIn[5]\u001b[39m\u001b[32m,
        line 1\u001b[39m\n\u001b[32m----\u003e \u001b[39m\u001b[32m1\u001b[39m print(\u001b[33m''before''\u001b[39m);
        \u001b[38;5;28;01mraise\u001b[39;00m KeyError(\u001b[32m7\u001b[39m)\n","\u001b[31mKeyError\u001b[39m:
        7"]}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"''on''","context":{"language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: '{"type":"init","text":"954fd200-be56-42b7-b476-8f427ed2e4c0","timestamp":1799173421330}


        {"type":"ping","text":"pong","timestamp":1799173421330}


        {"type":"execution_complete","execution_time":302,"timestamp":1799173421761}


        {"type":"execution_count","execution_count":6,"timestamp":1799173421854}


        {"type":"result","timestamp":1799173421854,"results":{"text":"''on''"}}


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
