interactions:
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/tcff828a8a06b
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox tcff828a8a06b
        not found."}'
    headers:
      content-length:
      - '81'
      content-type:
      - application/json
      x-request-id:
      - 15c7e858228d4d6290f153b234bcbae7
    status:
      code: 404
      message: Not Found
metadata:
  unique: tcff828a8a06b
version: 1
