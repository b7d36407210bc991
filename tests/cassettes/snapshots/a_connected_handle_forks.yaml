interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"env":{"A":"created"},"metadata":{"run":"t402b2173736e","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"2ea547f1-9e01-4ec1-a337-236180b6ac70","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:29:52.348521Z"},"metadata":{"run":"t402b2173736e","opensandbox-sdk-create":"8dae14274f179a66a7e61ed3b3bc52d0"},"expiresAt":"2027-01-05T18:39:52.348521Z","createdAt":"2027-01-05T18:29:52.348521Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '422'
      content-type:
      - application/json
      x-request-id:
      - fe022a8fa6714a87891ee1822914cc62
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30298/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - f8efb63ea9114556953cac23983b4389
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30298/ping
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
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30298/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - d902042b34c94a6196a411ef80687c8a
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30298/ping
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
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70
  response:
    body:
      string: '{"id":"2ea547f1-9e01-4ec1-a337-236180b6ac70","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:29:52.348521Z"},"metadata":{"opensandbox-sdk-create":"8dae14274f179a66a7e61ed3b3bc52d0","run":"t402b2173736e"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:39:52.348521Z","createdAt":"2027-01-05T18:29:52.348521Z"}'
    headers:
      content-length:
      - '442'
      content-type:
      - application/json
      x-request-id:
      - 07fb1ff9389d409687507e04e62ae8bb
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70/endpoints/18080?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30298/proxy/18080"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 4072f56cbd3f4c9fbf52040eb82d483b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30298/proxy/18080/policy
  response:
    body:
      string: 'Bad Gateway

        '
    headers:
      content-length:
      - '12'
      content-type:
      - text/plain; charset=utf-8
      x-content-type-options:
      - nosniff
    status:
      code: 502
      message: Bad Gateway
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots?name=opensandbox-sdk-fork&page=1&pageSize=200
  response:
    body:
      string: '{"items":[],"pagination":{"page":1,"pageSize":200,"totalItems":0,"totalPages":0,"hasNextPage":false}}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
      x-request-id:
      - b7fdc553f30b4d22b56dfeeb779fd480
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"opensandbox-sdk-fork"}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70/snapshots
  response:
    body:
      string: '{"id":"1b1af499-c787-4876-ab75-51488ec62c56","sandboxId":"2ea547f1-9e01-4ec1-a337-236180b6ac70","name":"opensandbox-sdk-fork","mode":"full","status":{"state":"Creating","reason":"snapshot_accepted","message":"Snapshot
        creation accepted.","lastTransitionAt":"2027-01-05T18:29:59.100148Z"},"createdAt":"2027-01-05T18:29:59.100148Z"}'
    headers:
      content-length:
      - '330'
      content-type:
      - application/json
      location:
      - /v1/snapshots/1b1af499-c787-4876-ab75-51488ec62c56
      x-request-id:
      - 8b0eff54f3e34a04a5d0e615e5ac9713
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/1b1af499-c787-4876-ab75-51488ec62c56
  response:
    body:
      string: '{"id":"1b1af499-c787-4876-ab75-51488ec62c56","sandboxId":"2ea547f1-9e01-4ec1-a337-236180b6ac70","name":"opensandbox-sdk-fork","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:30:04.914704Z"},"createdAt":"2027-01-05T18:29:59.100148Z"}'
    headers:
      content-length:
      - '348'
      content-type:
      - application/json
      x-request-id:
      - 61f87191137642c79132d95bec53fbb1
    status:
      code: 200
      message: OK
- request:
    body: '{"snapshotId":"1b1af499-c787-4876-ab75-51488ec62c56","timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"metadata":{"run":"t402b2173736e","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"]}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"c2e4642e-b7da-417b-b076-749222e5a66b","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:30:05.754341Z"},"metadata":{"run":"t402b2173736e","opensandbox-sdk-create":"78702d346226a28c4bd823ea3aa04b23"},"expiresAt":"2027-01-05T18:40:05.754341Z","createdAt":"2027-01-05T18:30:05.754341Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '422'
      content-type:
      - application/json
      x-request-id:
      - b49e229385c0439baf853c090112d760
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/c2e4642e-b7da-417b-b076-749222e5a66b/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:25182/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - de837ac510434624a9d2755ae9162f97
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:25182/ping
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
    method: DELETE
    uri: http://server.invalid/v1/snapshots/1b1af499-c787-4876-ab75-51488ec62c56
  response:
    body:
      string: '{"code":"SNAPSHOT::DELETE_CONFLICT","message":"snapshot image cannot
        be deleted due to a conflict"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json
      x-request-id:
      - 2a86091e515841d1aa0dada1bf6e3c99
    status:
      code: 409
      message: Conflict
- request:
    body: '{"command":"echo $A"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:25182/command
  response:
    body:
      string: '{"type":"init","text":"c7ff62961a39458794dd13a5b42bd361","timestamp":1799173815475}


        {"type":"ping","text":"pong","timestamp":1799173815478}


        {"type":"stdout","text":"created","timestamp":1799173815484}


        {"type":"execution_complete","execution_time":60,"timestamp":1799173815486}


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
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/c2e4642e-b7da-417b-b076-749222e5a66b
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 2d1906db5c8c4cab8cb865ada665a4d1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/1b1af499-c787-4876-ab75-51488ec62c56
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 335a856b868948e2a61dfc780a03e42f
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/c2e4642e-b7da-417b-b076-749222e5a66b
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox c2e4642e-b7da-417b-b076-749222e5a66b
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - bbbca4d1145c49cfa95e85c47a2f92d2
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - bcb9174770e54714a2cabaf273686a5e
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/2ea547f1-9e01-4ec1-a337-236180b6ac70
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox 2ea547f1-9e01-4ec1-a337-236180b6ac70
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - 24720fa37d3e45bdab79af623087fbf7
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes?metadata=run%3Dt402b2173736e&page=1&pageSize=200
  response:
    body:
      string: '{"items":[],"pagination":{"page":1,"pageSize":200,"totalItems":0,"totalPages":0,"hasNextPage":false}}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
      x-request-id:
      - e1c2f149995f4840afea4ba6622ae617
    status:
      code: 200
      message: OK
metadata:
  unique: t402b2173736e
version: 1
