interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"360a9da2-f339-453e-9fb2-05f901b3de75","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:16:20.115152Z"},"metadata":{"opensandbox-sdk-create":"76b87c3c9ce6388ae7ecf306d7fabe5e"},"createdAt":"2027-01-05T18:16:20.115152Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '358'
      content-type:
      - application/json
      x-request-id:
      - 448b443721d7454496564bb23c0d7be3
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/360a9da2-f339-453e-9fb2-05f901b3de75/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:29534/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 2417dd6ec10d4249b82f0c8afd78c0da
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:29534/ping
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
    uri: http://server.invalid/v1/sandboxes/360a9da2-f339-453e-9fb2-05f901b3de75
  response:
    body:
      string: '{"id":"360a9da2-f339-453e-9fb2-05f901b3de75","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:16:20.115152Z"},"metadata":{"opensandbox-sdk-create":"76b87c3c9ce6388ae7ecf306d7fabe5e"},"entrypoint":["tail","-f","/dev/null"],"createdAt":"2027-01-05T18:16:20.115152Z"}'
    headers:
      content-length:
      - '378'
      content-type:
      - application/json
      x-request-id:
      - 27ca6cf931d84f5b90a323eef6f5615d
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/360a9da2-f339-453e-9fb2-05f901b3de75
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 1f2c0ad070e64e8da90edd8899ad8b9a
    status:
      code: 204
      message: No Content
version: 1
