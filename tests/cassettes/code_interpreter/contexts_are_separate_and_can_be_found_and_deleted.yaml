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
      - 2eb986b197bb486bb6333cd6741f4b03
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
      string: '{"type":"init","text":"49e6b9bec5f4466abed622ba232edf40","timestamp":1799173422114}


        {"type":"ping","text":"pong","timestamp":1799173422126}


        {"type":"execution_complete","execution_time":183,"timestamp":1799173422270}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"language":"python"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code/context
  response:
    body:
      string: '{"id":"aae03697-9c7e-48bd-9bd5-6901caf74747","language":"python"}'
    headers:
      content-length:
      - '65'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"own = 1","context":{"id":"aae03697-9c7e-48bd-9bd5-6901caf74747","language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: '{"type":"init","text":"aae03697-9c7e-48bd-9bd5-6901caf74747","timestamp":1799173423763}


        {"type":"ping","text":"pong","timestamp":1799173423764}


        {"type":"ping","text":"pong","timestamp":1799173426767}


        {"type":"ping","text":"pong","timestamp":1799173429778}


        {"type":"execution_complete","execution_time":378,"timestamp":1799173429858}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"own","context":{"language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: '{"type":"init","text":"954fd200-be56-42b7-b476-8f427ed2e4c0","timestamp":1799173430194}


        {"type":"ping","text":"pong","timestamp":1799173430212}


        {"type":"execution_complete","execution_time":443,"timestamp":1799173430698}


        {"type":"status","text":"error","timestamp":1799173431015}


        {"type":"error","timestamp":1799173431023,"error":{"ename":"NameError","evalue":"name
        ''own'' is not defined","traceback":["\u001b[31m---------------------------------------------------------------------------\u001b[39m","\u001b[31mNameError\u001b[39m                                 Traceback
        (most recent call last)","\u001b[36mCell\u001b[39m\u001b[36m \u001b[39m\u001b[32mIn[7]\u001b[39m\u001b[32m,
        line 1\u001b[39m\n\u001b[32m----\u003e \u001b[39m\u001b[32m1\u001b[39m own\n","\u001b[31mNameError\u001b[39m:
        name ''own'' is not defined"]}}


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
    uri: http://127.0.0.1:22653/code/contexts/aae03697-9c7e-48bd-9bd5-6901caf74747
  response:
    body:
      string: '{"id":"aae03697-9c7e-48bd-9bd5-6901caf74747","language":"python"}'
    headers:
      content-length:
      - '65'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"own","context":{"id":"aae03697-9c7e-48bd-9bd5-6901caf74747","language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: '{"type":"init","text":"aae03697-9c7e-48bd-9bd5-6901caf74747","timestamp":1799173431186}


        {"type":"ping","text":"pong","timestamp":1799173431187}


        {"type":"execution_complete","execution_time":444,"timestamp":1799173431792}


        {"type":"execution_count","execution_count":2,"timestamp":1799173431939}


        {"type":"result","timestamp":1799173431945,"results":{"text":"1"}}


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
    uri: http://127.0.0.1:22653/code/contexts?language=python
  response:
    body:
      string: '[{"id":"954fd200-be56-42b7-b476-8f427ed2e4c0","language":"python"},{"id":"aae03697-9c7e-48bd-9bd5-6901caf74747","language":"python"}]'
    headers:
      content-length:
      - '133'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:22653/code/contexts/aae03697-9c7e-48bd-9bd5-6901caf74747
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
    uri: http://127.0.0.1:22653/code/contexts/aae03697-9c7e-48bd-9bd5-6901caf74747
  response:
    body:
      string: '{"code":"CONTEXT_NOT_FOUND","message":"context aae03697-9c7e-48bd-9bd5-6901caf74747
        not found"}'
    headers:
      content-length:
      - '95'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 0dfb4083-b326-483b-b55b-74fc6c1c45c3
version: 1
