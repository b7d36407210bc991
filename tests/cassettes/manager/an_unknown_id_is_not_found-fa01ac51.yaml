interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/tddc36f0c9a2f/pause
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox tddc36f0c9a2f
        not found."}'
    headers:
      content-length:
      - '81'
      content-type:
      - application/json
      x-request-id:
      - d8c8a000cc0642688d99e02bc887fd68
    status:
      code: 404
      message: Not Found
metadata:
  unique: tddc36f0c9a2f
version: 1
