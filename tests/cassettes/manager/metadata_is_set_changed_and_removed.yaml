interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"metadata":{"run":"ted68b332240e","stage":"one","old":"x","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"e6bd2962-32bc-43b2-8cc6-28072b01ccd0","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:12:11.600642Z"},"metadata":{"run":"ted68b332240e","stage":"one","old":"x","opensandbox-sdk-create":"67c2b5f51a28819826d568ed963292c6"},"expiresAt":"2027-01-05T18:22:11.600642Z","createdAt":"2027-01-05T18:12:11.600642Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '446'
      content-type:
      - application/json
      x-request-id:
      - f09f941198d44699a6bc0ab571ed9d9e
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/e6bd2962-32bc-43b2-8cc6-28072b01ccd0/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:21813/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 53bccaece8474fc89f1f397a9a8c5127
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:21813/ping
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
    body: '{"stage":"two","old":null,"example.com/new":"y"}'
    headers: {}
    method: PATCH
    uri: http://server.invalid/v1/sandboxes/e6bd2962-32bc-43b2-8cc6-28072b01ccd0/metadata
  response:
    body:
      string: '{"id":"e6bd2962-32bc-43b2-8cc6-28072b01ccd0","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:12:11.600642Z"},"metadata":{"opensandbox-sdk-create":"67c2b5f51a28819826d568ed963292c6","run":"ted68b332240e","stage":"two","example.com/new":"y"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:22:11.600642Z","createdAt":"2027-01-05T18:12:11.600642Z"}'
    headers:
      content-length:
      - '478'
      content-type:
      - application/json
      x-request-id:
      - 40d7631c16fd45c48d54e0d257b365b3
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/e6bd2962-32bc-43b2-8cc6-28072b01ccd0
  response:
    body:
      string: '{"id":"e6bd2962-32bc-43b2-8cc6-28072b01ccd0","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:12:11.600642Z"},"metadata":{"opensandbox-sdk-create":"67c2b5f51a28819826d568ed963292c6","run":"ted68b332240e","stage":"two","example.com/new":"y"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:22:11.600642Z","createdAt":"2027-01-05T18:12:11.600642Z"}'
    headers:
      content-length:
      - '478'
      content-type:
      - application/json
      x-request-id:
      - e22f0571f9e84724857b15ee9f324c5b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes?metadata=run%3Dted68b332240e%26stage%3Dtwo%26example.com%252Fnew%3Dy&page=1&pageSize=200
  response:
    body:
      string: '{"items":[{"id":"e6bd2962-32bc-43b2-8cc6-28072b01ccd0","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:12:11.600642Z"},"metadata":{"opensandbox-sdk-create":"67c2b5f51a28819826d568ed963292c6","run":"ted68b332240e","stage":"two","example.com/new":"y"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:22:11.600642Z","createdAt":"2027-01-05T18:12:11.600642Z"}],"pagination":{"page":1,"pageSize":200,"totalItems":1,"totalPages":1,"hasNextPage":false}}'
    headers:
      content-length:
      - '579'
      content-type:
      - application/json
      x-request-id:
      - d607c4c4afe940f1b415f650aa61f92c
    status:
      code: 200
      message: OK
- request:
    body: '{"stage":"a b"}'
    headers: {}
    method: PATCH
    uri: http://server.invalid/v1/sandboxes/e6bd2962-32bc-43b2-8cc6-28072b01ccd0/metadata
  response:
    body:
      string: '{"code":"SANDBOX::INVALID_METADATA_LABEL","message":"Metadata value
        ''a b'' is invalid: must be 63 characters or less, start/end with an alphanumeric
        character, and contain only alphanumeric, ''-'', ''_'', or ''.'' characters."}'
    headers:
      content-length:
      - '220'
      content-type:
      - application/json
      x-request-id:
      - 93475baf31964dce814d6a8eb560ce32
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/e6bd2962-32bc-43b2-8cc6-28072b01ccd0
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - eafa366753844d088d803bdabc7266b2
    status:
      code: 204
      message: No Content
metadata:
  unique: ted68b332240e
version: 1
