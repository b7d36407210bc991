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
      - dd6f828015ee4d748b59a1fbb4de8ffc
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
      string: '{"type":"init","text":"e218d235bce745fe9a6c1aeef5d3ea53","timestamp":1799174696417}


        {"type":"ping","text":"pong","timestamp":1799174696440}


        {"type":"execution_complete","execution_time":169,"timestamp":1799174696560}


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
    uri: http://127.0.0.1:21200/code
  response:
    body:
      string: '{"type":"init","text":"a9d73108-922f-4221-88fb-bdb6d64f8c97","timestamp":1799174697598}


        {"type":"ping","text":"pong","timestamp":1799174697598}


        {"type":"execution_complete","execution_time":376,"timestamp":1799174698118}


        {"type":"stdout","text":"before\n","timestamp":1799174698818}


        {"type":"status","text":"error","timestamp":1799174699741}


        {"type":"error","timestamp":1799174699754,"error":{"ename":"KeyError","evalue":"7","traceback":["\u001b[31m---------------------------------------------------------------------------\u001b[39m","\u001b[31mKeyError\u001b[39m                                  Traceback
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
    uri: http://127.0.0.1:21200/code
  response:
    body:
      string: '{"type":"init","text":"a9d73108-922f-4221-88fb-bdb6d64f8c97","timestamp":1799174699870}


        {"type":"ping","text":"pong","timestamp":1799174699875}


        {"type":"execution_count","execution_count":6,"timestamp":1799174700309}


        {"type":"result","timestamp":1799174700318,"results":{"text":"''on''"}}


        {"type":"execution_complete","execution_time":536,"timestamp":1799174700503}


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
