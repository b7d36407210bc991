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
      - 2869dba35ea64ed683bfafa572a342c2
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
      string: '{"type":"init","text":"a498fda7cf934769a0007b1c09d18d2d","timestamp":1799174691677}


        {"type":"ping","text":"pong","timestamp":1799174691677}


        {"type":"execution_complete","execution_time":299,"timestamp":1799174691908}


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
    uri: http://127.0.0.1:21200/code
  response:
    body:
      string: '{"type":"init","text":"a9d73108-922f-4221-88fb-bdb6d64f8c97","timestamp":1799174692971}


        {"type":"ping","text":"pong","timestamp":1799174692971}


        {"type":"execution_complete","execution_time":471,"timestamp":1799174693500}


        {"type":"stdout","text":"a","timestamp":1799174693693}


        {"type":"stdout","text":"b","timestamp":1799174693756}


        {"type":"stdout","text":"\n\n","timestamp":1799174693808}


        {"type":"stdout","text":"c","timestamp":1799174693847}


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
