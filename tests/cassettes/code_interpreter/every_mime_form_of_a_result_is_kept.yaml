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
      - 570ee3b6162f49ba8241d6bf984cde25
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
      string: '{"type":"init","text":"bbaf33fc8df0437499b7bc3ea17c9483","timestamp":1799174694155}


        {"type":"ping","text":"pong","timestamp":1799174694166}


        {"type":"execution_complete","execution_time":199,"timestamp":1799174694317}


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
    uri: http://127.0.0.1:21200/code
  response:
    body:
      string: "{\"type\":\"init\",\"text\":\"a9d73108-922f-4221-88fb-bdb6d64f8c97\",\"timestamp\":1799174695356}\n\n{\"type\":\"ping\",\"text\":\"pong\",\"timestamp\":1799174695357}\n\n{\"type\":\"execution_complete\",\"execution_time\":423,\"timestamp\":1799174695809}\n\n{\"type\":\"execution_count\",\"execution_count\":4,\"timestamp\":1799174696060}\n\n{\"type\":\"result\",\"timestamp\":1799174696061,\"results\":{\"application/json\":{\"rows\":[1,2]},\"application/x-own+json\":{\"a\":null},\"image/jpeg\":\"/9j/\",\"image/png\":\"iVBORw0KGgo=\",\"image/svg+xml\":\"\\u003csvg/\\u003e\",\"text\":\"plain\",\"text/html\":\"\\u003cb\\u003e\xE9\\u003c/b\\u003e\",\"text/latex\":\"$x$\",\"text/markdown\":\"**m**\"}}\n\n"
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: c049a075-327b-4f77-86b4-a779c37e128b
version: 1
