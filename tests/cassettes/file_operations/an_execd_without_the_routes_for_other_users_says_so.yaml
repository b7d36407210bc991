interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/9cf8a2e1-5fea-4c9f-b39f-27cbc927affb/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22730/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 1bef9f177285456c9548f22ad7b1b237
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/ping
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
    uri: http://127.0.0.1:22730/v1/filesystem/0/0/files/download?path=%2Fetc%2Fpasswd
  response:
    body:
      string: 404 page not found
    headers:
      content-length:
      - '18'
      content-type:
      - text/plain
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  response:
    body:
      string: '{"id":"9cf8a2e1-5fea-4c9f-b39f-27cbc927affb","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:18:42.878034Z"},"metadata":{"opensandbox-sdk-create":"166560641660d30f2c56dd4ba33e2d99"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:48:42.878034Z","createdAt":"2027-01-05T18:18:42.878034Z"}'
    headers:
      content-length:
      - '420'
      content-type:
      - application/json
      x-request-id:
      - 11102545a5cb48c682f0d3fa095c6625
    status:
      code: 200
      message: OK
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
version: 1
