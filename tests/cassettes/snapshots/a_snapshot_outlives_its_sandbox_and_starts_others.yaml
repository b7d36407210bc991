interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"cf17aac9-d91d-4444-9dfb-b771a6ad57f4","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:28:48.210257Z"},"metadata":{"opensandbox-sdk-create":"f4e76c0e034fb8cba32ec2e3d88c819b"},"expiresAt":"2027-01-05T18:38:48.210257Z","createdAt":"2027-01-05T18:28:48.210257Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - cb4629d5ddb945598da4f58ad545815c
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/cf17aac9-d91d-4444-9dfb-b771a6ad57f4/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30135/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - aca538bcfaa644da849ec72a8c2251c6
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30135/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/note\",\"mode\":600}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nbefore\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:30135/files/upload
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
    body: '{"name":"t72025a0a9c1b"}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/cf17aac9-d91d-4444-9dfb-b771a6ad57f4/snapshots
  response:
    body:
      string: '{"id":"4cc2bf37-9cb3-45a9-8fe2-dcd178466233","sandboxId":"cf17aac9-d91d-4444-9dfb-b771a6ad57f4","name":"t72025a0a9c1b","mode":"full","status":{"state":"Creating","reason":"snapshot_accepted","message":"Snapshot
        creation accepted.","lastTransitionAt":"2027-01-05T18:29:00.290986Z"},"createdAt":"2027-01-05T18:29:00.290986Z"}'
    headers:
      content-length:
      - '323'
      content-type:
      - application/json
      location:
      - /v1/snapshots/4cc2bf37-9cb3-45a9-8fe2-dcd178466233
      x-request-id:
      - 21c89042fc3f439890f3c33a4dd0fa8f
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/4cc2bf37-9cb3-45a9-8fe2-dcd178466233
  response:
    body:
      string: '{"id":"4cc2bf37-9cb3-45a9-8fe2-dcd178466233","sandboxId":"cf17aac9-d91d-4444-9dfb-b771a6ad57f4","name":"t72025a0a9c1b","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:29:13.185251Z"},"createdAt":"2027-01-05T18:29:00.290986Z"}'
    headers:
      content-length:
      - '341'
      content-type:
      - application/json
      x-request-id:
      - 48aee2116b3f42728656dd7414cd87ac
    status:
      code: 200
      message: OK
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/tmp/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nafter\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:30135/files/upload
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
    uri: http://server.invalid/v1/sandboxes/cf17aac9-d91d-4444-9dfb-b771a6ad57f4
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 8cbd9fdca8dc4c54884e642c1592921f
    status:
      code: 204
      message: No Content
- request:
    body: '{"snapshotId":"4cc2bf37-9cb3-45a9-8fe2-dcd178466233","timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"4a20786a-32cd-4e91-bbbd-d8968334dc05","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:29:17.511846Z"},"metadata":{"opensandbox-sdk-create":"d875ac462586fd22afb14f129d80f16d"},"expiresAt":"2027-01-05T18:39:17.511846Z","createdAt":"2027-01-05T18:29:17.511846Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 1526917f7d6845f2bee3e7e6a6be5469
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/4a20786a-32cd-4e91-bbbd-d8968334dc05/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:31424/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 053e72282c334bb8916c629178630494
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:31424/ping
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
    body: '{"command":"stat -c %a /tmp/note; cat /tmp/note"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:31424/command
  response:
    body:
      string: '{"type":"init","text":"be8d25cb287349a198016df01fb9c2f7","timestamp":1799173783588}


        {"type":"ping","text":"pong","timestamp":1799173783589}


        {"type":"stdout","text":"600","timestamp":1799173783824}


        {"type":"stdout","text":"before","timestamp":1799173783850}


        {"type":"execution_complete","execution_time":314,"timestamp":1799173783853}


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
    uri: http://server.invalid/v1/snapshots?name=t72025a0a9c1b&state=Ready&page=1&pageSize=200
  response:
    body:
      string: '{"items":[{"id":"4cc2bf37-9cb3-45a9-8fe2-dcd178466233","sandboxId":"cf17aac9-d91d-4444-9dfb-b771a6ad57f4","name":"t72025a0a9c1b","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:29:13.185251Z"},"createdAt":"2027-01-05T18:29:00.290986Z"}],"pagination":{"page":1,"pageSize":200,"totalItems":1,"totalPages":1,"hasNextPage":false}}'
    headers:
      content-length:
      - '442'
      content-type:
      - application/json
      x-request-id:
      - 83827521ae3c46deb4ccb70e8e71eeba
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/4a20786a-32cd-4e91-bbbd-d8968334dc05
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - e642be6cbba84caeb1e9836fde58205c
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/4cc2bf37-9cb3-45a9-8fe2-dcd178466233
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - bc102d44b8234ffaadcbb30e70d324eb
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/4cc2bf37-9cb3-45a9-8fe2-dcd178466233
  response:
    body:
      string: '{"code":"SNAPSHOT::NOT_FOUND","message":"Snapshot 4cc2bf37-9cb3-45a9-8fe2-dcd178466233
        not found"}'
    headers:
      content-length:
      - '98'
      content-type:
      - application/json
      x-request-id:
      - 95aa2c0928424eb7b282a6ae2cc6fc6d
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/4cc2bf37-9cb3-45a9-8fe2-dcd178466233
  response:
    body:
      string: '{"code":"SNAPSHOT::NOT_FOUND","message":"Snapshot 4cc2bf37-9cb3-45a9-8fe2-dcd178466233
        not found"}'
    headers:
      content-length:
      - '98'
      content-type:
      - application/json
      x-request-id:
      - 0d6f6da65eb848a5ae857efda602674e
    status:
      code: 404
      message: Not Found
- request:
    body: '{"snapshotId":"4cc2bf37-9cb3-45a9-8fe2-dcd178466233","timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"code":"SNAPSHOT::NOT_FOUND","message":"Snapshot 4cc2bf37-9cb3-45a9-8fe2-dcd178466233
        not found"}'
    headers:
      content-length:
      - '98'
      content-type:
      - application/json
      x-request-id:
      - b8c18120dcec4455ad55f6312109622a
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/cf17aac9-d91d-4444-9dfb-b771a6ad57f4
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox cf17aac9-d91d-4444-9dfb-b771a6ad57f4
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - 66285c91489844bc94769e2ee566aee6
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/4a20786a-32cd-4e91-bbbd-d8968334dc05
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox 4a20786a-32cd-4e91-bbbd-d8968334dc05
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - 3ace1b044076484db09d71419aeff609
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/4cc2bf37-9cb3-45a9-8fe2-dcd178466233
  response:
    body:
      string: '{"code":"SNAPSHOT::NOT_FOUND","message":"Snapshot 4cc2bf37-9cb3-45a9-8fe2-dcd178466233
        not found"}'
    headers:
      content-length:
      - '98'
      content-type:
      - application/json
      x-request-id:
      - 180b228f3f78419b914442f608f72232
    status:
      code: 404
      message: Not Found
metadata:
  unique: t72025a0a9c1b
version: 1
