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
      - 6d1e3c6b220b45439643db6f73edf2a4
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
      string: '{"type":"init","text":"6edd34f6cb5f4d04b463c296b334026a","timestamp":1799173416110}


        {"type":"ping","text":"pong","timestamp":1799173416110}


        {"type":"execution_complete","execution_time":93,"timestamp":1799173416182}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"code\":\"\\nclass Rich:\\n    def __repr__(self): return \\\"plain\\\"\\n
      \   def _repr_html_(self): return \\\"<b>\xE9</b>\\\"\\n    def _repr_markdown_(self):
      return \\\"**m**\\\"\\n    def _repr_svg_(self): return \\\"<svg/>\\\"\\n    def
      _repr_png_(self): return b\\\"\\\\x89PNG\\\\r\\\\n\\\\x1a\\\\n\\\"\\n    def
      _repr_jpeg_(self): return b\\\"\\\\xff\\\\xd8\\\\xff\\\"\\n    def _repr_latex_(self):
      return \\\"$x$\\\"\\n    def _repr_json_(self): return {\\\"rows\\\": [1, 2]}\\n
      \   def _repr_mimebundle_(self, include=None, exclude=None): return {\\\"application/x-own+json\\\":
      {\\\"a\\\": None}}\\nRich()\\n\",\"context\":{\"language\":\"python\"}}"
    headers: {}
    method: POST
    uri: http://127.0.0.1:22653/code
  response:
    body:
      string: "{\"type\":\"init\",\"text\":\"954fd200-be56-42b7-b476-8f427ed2e4c0\",\"timestamp\":1799173417222}\n\n{\"type\":\"ping\",\"text\":\"pong\",\"timestamp\":1799173417226}\n\n{\"type\":\"execution_complete\",\"execution_time\":258,\"timestamp\":1799173417549}\n\n{\"type\":\"execution_count\",\"execution_count\":4,\"timestamp\":1799173417622}\n\n{\"type\":\"result\",\"timestamp\":1799173417622,\"results\":{\"application/json\":{\"rows\":[1,2]},\"application/x-own+json\":{\"a\":null},\"image/jpeg\":\"/9j/\",\"image/png\":\"iVBORw0KGgo=\",\"image/svg+xml\":\"\\u003csvg/\\u003e\",\"text\":\"plain\",\"text/html\":\"\\u003cb\\u003e\xE9\\u003c/b\\u003e\",\"text/latex\":\"$x$\",\"text/markdown\":\"**m**\"}}\n\n"
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 0dfb4083-b326-483b-b55b-74fc6c1c45c3
version: 1
