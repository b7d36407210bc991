interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"volumes":[{"name":"data","pvc":{"claimName":"t4a3a2b21817c","createIfNotExists":true,"deleteOnSandboxTermination":true},"mountPath":"/data","readOnly":false}],"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"f3b87424-b028-4d63-aab0-d42a80d178ae","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:24:49.769135Z"},"metadata":{"opensandbox-sdk-create":"d03e9bd1dc1293752a417d76aca7def3"},"expiresAt":"2027-01-05T18:34:49.769135Z","createdAt":"2027-01-05T18:24:49.769135Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - b5f96df712a942b8bcbe7d7600478402
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/f3b87424-b028-4d63-aab0-d42a80d178ae/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:29015/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - c2ef45b027bf4da8b675c276c0677ae8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:29015/ping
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
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/data/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nshared\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:29015/files/upload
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
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"volumes":[{"name":"data","pvc":{"claimName":"t4a3a2b21817c","createIfNotExists":true,"deleteOnSandboxTermination":true},"mountPath":"/data","readOnly":false}],"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"a1cd67d1-d7dc-430a-bce1-52438bef52cf","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:25:07.688038Z"},"metadata":{"opensandbox-sdk-create":"b5f78c73d7322a14842f0c2dac8aac12"},"expiresAt":"2027-01-05T18:35:07.688038Z","createdAt":"2027-01-05T18:25:07.688038Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - dce9aebd7bc242518f36bbe04cec9af4
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/a1cd67d1-d7dc-430a-bce1-52438bef52cf/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:24458/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - fc87c7438bec400e98c240e340b92063
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:24458/ping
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
    uri: http://127.0.0.1:24458/files/download?path=%2Fdata%2Fnote
  response:
    body:
      string: shared
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="note"
      content-length:
      - '6'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:25:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/a1cd67d1-d7dc-430a-bce1-52438bef52cf
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 6909308ca6b0432697a190eeaf16a8f5
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/f3b87424-b028-4d63-aab0-d42a80d178ae
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 1e46c58ea0fc4b32a4b55c1f57e88b57
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/a1cd67d1-d7dc-430a-bce1-52438bef52cf
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox a1cd67d1-d7dc-430a-bce1-52438bef52cf
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - 1ca5a5b5d4a948cfb05fdd928184842c
    status:
      code: 404
      message: Not Found
metadata:
  unique: t4a3a2b21817c
version: 1
