interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/d0ce9f14-1c6e-4946-989d-1611d18b42a3/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22997/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - d8d982e55601413888d0937b761c9d25
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22997/ping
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
    uri: http://127.0.0.1:22997/command
  response:
    body:
      string: '{"type":"init","text":"cca82fbf7f114d08baf964a3e109d7a4","timestamp":1799175193061}


        {"type":"ping","text":"pong","timestamp":1799175193062}


        {"type":"execution_complete","execution_time":12,"timestamp":1799175193072}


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
    uri: http://127.0.0.1:22997/code/context
  response:
    body:
      string: '{"id":"7bdbb679-9674-4a5e-a059-660273260b17","language":"python"}'
    headers:
      content-length:
      - '65'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"own = 1","context":{"id":"7bdbb679-9674-4a5e-a059-660273260b17","language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22997/code
  response:
    body:
      string: '{"type":"init","text":"7bdbb679-9674-4a5e-a059-660273260b17","timestamp":1799175194373}


        {"type":"ping","text":"pong","timestamp":1799175194374}


        {"type":"execution_complete","execution_time":68,"timestamp":1799175195478}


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
    uri: http://127.0.0.1:22997/code
  response:
    body:
      string: '{"type":"init","text":"fa70fc89-30ac-4011-aad6-f4fff36fd9e7","timestamp":1799175195617}


        {"type":"ping","text":"pong","timestamp":1799175195621}


        {"type":"execution_complete","execution_time":74,"timestamp":1799175196262}


        {"type":"status","text":"error","timestamp":1799175196386}


        {"type":"error","timestamp":1799175196386,"error":{"ename":"NameError","evalue":"name
        ''own'' is not defined","traceback":["\u001b[31m---------------------------------------------------------------------------\u001b[39m","\u001b[31mNameError\u001b[39m                                 Traceback
        (most recent call last)","\u001b[36mCell\u001b[39m\u001b[36m \u001b[39m\u001b[32mIn[1]\u001b[39m\u001b[32m,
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
    uri: http://127.0.0.1:22997/code/contexts/7bdbb679-9674-4a5e-a059-660273260b17
  response:
    body:
      string: '{"id":"7bdbb679-9674-4a5e-a059-660273260b17","language":"python"}'
    headers:
      content-length:
      - '65'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"code":"own","context":{"id":"7bdbb679-9674-4a5e-a059-660273260b17","language":"python"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22997/code
  response:
    body:
      string: '{"type":"init","text":"7bdbb679-9674-4a5e-a059-660273260b17","timestamp":1799175196475}


        {"type":"ping","text":"pong","timestamp":1799175196476}


        {"type":"execution_count","execution_count":2,"timestamp":1799175196538}


        {"type":"result","timestamp":1799175196539,"results":{"text":"1"}}


        {"type":"execution_complete","execution_time":55,"timestamp":1799175196539}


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
    uri: http://127.0.0.1:22997/code/contexts?language=python
  response:
    body:
      string: '[{"id":"fa70fc89-30ac-4011-aad6-f4fff36fd9e7","language":"python"},{"id":"7bdbb679-9674-4a5e-a059-660273260b17","language":"python"}]'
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
    uri: http://127.0.0.1:22997/code/contexts/7bdbb679-9674-4a5e-a059-660273260b17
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
    uri: http://127.0.0.1:22997/code/contexts/7bdbb679-9674-4a5e-a059-660273260b17
  response:
    body:
      string: '{"code":"CONTEXT_NOT_FOUND","message":"context 7bdbb679-9674-4a5e-a059-660273260b17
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
  shared: d0ce9f14-1c6e-4946-989d-1611d18b42a3
version: 1
