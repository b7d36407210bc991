interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/c049a075-327b-4f77-86b4-a779c37e128b/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:21200/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 794eac7ff9ad4197a7876759902174ee
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:21200/ping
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
    body: '{"command":"\nif [ -n \"$JUPYTER_HOST$JUPYTER_PORT\" ]; then\nd=${IPYTHONDIR:-$HOME/.ipython}/profile_default/startup\nmkdir
      -p \"$d\" && cat >\"$d/opensandbox.py\" <<''END''\ndef _adapt(kernel):\n    def
      execute(stream, ident, message, handler=kernel.shell_handlers[\"execute_request\"]):\n        message[\"content\"][\"stop_on_error\"]
      = False\n        return handler(stream, ident, message)\n    kernel.shell_handlers[\"execute_request\"],
      kernel._execute_sleep = execute, 0.1\nif hasattr(get_ipython(), \"kernel\"):\n    _adapt(get_ipython().kernel)\ndel
      _adapt\nEND\nfi\n[ -z \"$JUPYTER_HOST$JUPYTER_PORT\" ] || bash -c '': </dev/tcp/127.0.0.1/${JUPYTER_PORT:-44771}''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:21200/command
  response:
    body:
      string: '{"type":"init","text":"cb336735583a4c0c9624312a57cf13f0","timestamp":1799174669954}


        {"type":"ping","text":"pong","timestamp":1799174669979}


        {"type":"execution_complete","execution_time":275,"timestamp":1799174670206}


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
    uri: http://127.0.0.1:21200/code
  response:
    body:
      string: '{"type":"init","text":"a9d73108-922f-4221-88fb-bdb6d64f8c97","timestamp":1799174675800}


        {"type":"ping","text":"pong","timestamp":1799174675806}


        {"type":"ping","text":"pong","timestamp":1799174678808}


        {"type":"ping","text":"pong","timestamp":1799174681860}


        {"type":"ping","text":"pong","timestamp":1799174684862}


        {"type":"ping","text":"pong","timestamp":1799174687878}


        {"type":"execution_complete","execution_time":156,"timestamp":1799174689982}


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
    uri: http://127.0.0.1:21200/code
  response:
    body:
      string: '{"type":"init","text":"a9d73108-922f-4221-88fb-bdb6d64f8c97","timestamp":1799174690441}


        {"type":"ping","text":"pong","timestamp":1799174690460}


        {"type":"execution_complete","execution_time":253,"timestamp":1799174690774}


        {"type":"stdout","text":"20\n","timestamp":1799174691293}


        {"type":"stderr","text":"careful\n","timestamp":1799174691362}


        {"type":"execution_count","execution_count":2,"timestamp":1799174691372}


        {"type":"result","timestamp":1799174691372,"results":{"text":"42"}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: c049a075-327b-4f77-86b4-a779c37e128b
version: 1
