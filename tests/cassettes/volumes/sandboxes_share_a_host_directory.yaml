interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"volumes":[{"name":"data","host":{"path":"/filtered/volumes"},"mountPath":"/data","readOnly":false}],"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"e1f58d1f-1a41-42cc-b9b1-b3771528a326","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:27:24.246361Z"},"metadata":{"opensandbox-sdk-create":"0d8c5c1832837b7cf5705a06f6618dd5"},"expiresAt":"2027-01-05T18:37:24.246361Z","createdAt":"2027-01-05T18:27:24.246361Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 6ba6de287f3d4adbb9de2bc5878de0ff
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/e1f58d1f-1a41-42cc-b9b1-b3771528a326/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30386/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - e987eb4aa4b140b29a620a6497973ab2
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30386/ping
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
      application/json\r\n\r\n{\"path\":\"/data/t2a4131ed096d/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nshared\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:30386/files/upload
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
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"volumes":[{"name":"in","host":{"path":"/filtered/volumes"},"mountPath":"/in","readOnly":true,"subPath":"t2a4131ed096d"}],"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"2cdcefe2-d7f1-4912-95d7-27cce3627456","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:27:37.607065Z"},"metadata":{"opensandbox-sdk-create":"c3e0e1791e8749f3e2336d20612c1fb0"},"expiresAt":"2027-01-05T18:37:37.607065Z","createdAt":"2027-01-05T18:27:37.607065Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - a6bd6350e9784bc4b2fcf85a95c47ce1
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/2cdcefe2-d7f1-4912-95d7-27cce3627456/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:21032/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 5736bd0c434e4f6aae0b9aa3122e0b89
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:21032/ping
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
    uri: http://127.0.0.1:21032/files/download?path=%2Fin%2Fnote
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
      - Tue, 05 Jan 2027 18:27:37 GMT
    status:
      code: 200
      message: OK
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/in/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nchanged\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:21032/files/upload
  response:
    body:
      string: '{"code":"RUNTIME_ERROR","message":"error opening destination file /in/note.
        open /in/note: read-only file system"}'
    headers:
      content-length:
      - '114'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/2cdcefe2-d7f1-4912-95d7-27cce3627456
  response:
    body:
      string: '{"id":"2cdcefe2-d7f1-4912-95d7-27cce3627456","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:27:37.607065Z"},"metadata":{"opensandbox-sdk-create":"c3e0e1791e8749f3e2336d20612c1fb0"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:37:37.607065Z","createdAt":"2027-01-05T18:27:37.607065Z"}'
    headers:
      content-length:
      - '420'
      content-type:
      - application/json
      x-request-id:
      - a4c522908f67443f838abf580ccb2d2c
    status:
      code: 200
      message: OK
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
      - 91bdae82aff24f7998c426b37019b33b
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"opensandbox-sdk-fork"}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/2cdcefe2-d7f1-4912-95d7-27cce3627456/snapshots
  response:
    body:
      string: '{"id":"987496f8-a626-41a4-b643-f4d4543e7c08","sandboxId":"2cdcefe2-d7f1-4912-95d7-27cce3627456","name":"opensandbox-sdk-fork","mode":"full","status":{"state":"Creating","reason":"snapshot_accepted","message":"Snapshot
        creation accepted.","lastTransitionAt":"2027-01-05T18:27:57.089336Z"},"createdAt":"2027-01-05T18:27:57.089336Z"}'
    headers:
      content-length:
      - '330'
      content-type:
      - application/json
      location:
      - /v1/snapshots/987496f8-a626-41a4-b643-f4d4543e7c08
      x-request-id:
      - bfa0b92a331f4cb88db1f215ce085990
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/987496f8-a626-41a4-b643-f4d4543e7c08
  response:
    body:
      string: '{"id":"987496f8-a626-41a4-b643-f4d4543e7c08","sandboxId":"2cdcefe2-d7f1-4912-95d7-27cce3627456","name":"opensandbox-sdk-fork","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:28:22.683494Z"},"createdAt":"2027-01-05T18:27:57.089336Z"}'
    headers:
      content-length:
      - '348'
      content-type:
      - application/json
      x-request-id:
      - e43bc195bdc54dca8b3b9acd14bdcd3d
    status:
      code: 200
      message: OK
- request:
    body: '{"snapshotId":"987496f8-a626-41a4-b643-f4d4543e7c08","timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"volumes":[{"name":"in","host":{"path":"/filtered/volumes"},"mountPath":"/in","readOnly":true,"subPath":"t2a4131ed096d"}],"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"eb494e96-f207-4926-b346-728cd03ea458","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:28:23.662048Z"},"metadata":{"opensandbox-sdk-create":"11a90433a2c6a15e0d6ff8eef65f19ae"},"expiresAt":"2027-01-05T18:38:23.662048Z","createdAt":"2027-01-05T18:28:23.662048Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 37348b33aaa04167a8f8c25fceeb2980
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/eb494e96-f207-4926-b346-728cd03ea458/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:21403/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 11c5105a76ae4f59b01874b36c553c44
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:21403/ping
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
    uri: http://server.invalid/v1/snapshots/987496f8-a626-41a4-b643-f4d4543e7c08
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
      - f9eccc8db4b34c9faed14dbfb7576c01
    status:
      code: 409
      message: Conflict
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/data/t2a4131ed096d/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nlater\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:30386/files/upload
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
    uri: http://127.0.0.1:21403/files/download?path=%2Fin%2Fnote
  response:
    body:
      string: later
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="note"
      content-length:
      - '5'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:28:37 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/eb494e96-f207-4926-b346-728cd03ea458
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 2686d3a7ce2c4601a33675bc6e6cef0b
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/987496f8-a626-41a4-b643-f4d4543e7c08
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 2e55dde11522452c902651557b8c698d
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:30386/directories?path=%2Fdata%2Ft2a4131ed096d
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
    uri: http://server.invalid/v1/sandboxes/e1f58d1f-1a41-42cc-b9b1-b3771528a326
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - d81f2a25d6514f7caadfe3254c398dd7
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/2cdcefe2-d7f1-4912-95d7-27cce3627456
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - f950e7d6e8344340a8248d37bea2303b
    status:
      code: 204
      message: No Content
metadata:
  unique: t2a4131ed096d
version: 1
