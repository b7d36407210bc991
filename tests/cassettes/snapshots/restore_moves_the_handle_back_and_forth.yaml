interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"env":{"A":"created"},"metadata":{"run":"t3d2dc4f63c9a","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"6536da3c-4460-460f-b326-3431c6597767","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:30:35.727363Z"},"metadata":{"run":"t3d2dc4f63c9a","opensandbox-sdk-create":"7ef6351bd66b715921a05f98838e5c05"},"expiresAt":"2027-01-05T18:40:35.727363Z","createdAt":"2027-01-05T18:30:35.727363Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '422'
      content-type:
      - application/json
      x-request-id:
      - 1ec3d97635b54a3485233222d6879771
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/6536da3c-4460-460f-b326-3431c6597767/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:25750/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 580c5bb9818541c2938a451ed94dee96
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:25750/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\none\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:25750/files/upload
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
    body: '{}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/6536da3c-4460-460f-b326-3431c6597767/snapshots
  response:
    body:
      string: '{"id":"cebdd98d-2b4f-4c52-bfff-63da05627a3e","sandboxId":"6536da3c-4460-460f-b326-3431c6597767","mode":"full","status":{"state":"Creating","reason":"snapshot_accepted","message":"Snapshot
        creation accepted.","lastTransitionAt":"2027-01-05T18:30:45.747887Z"},"createdAt":"2027-01-05T18:30:45.747887Z"}'
    headers:
      content-length:
      - '300'
      content-type:
      - application/json
      location:
      - /v1/snapshots/cebdd98d-2b4f-4c52-bfff-63da05627a3e
      x-request-id:
      - 244c624aec594b4094609303cee17f12
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/cebdd98d-2b4f-4c52-bfff-63da05627a3e
  response:
    body:
      string: '{"id":"cebdd98d-2b4f-4c52-bfff-63da05627a3e","sandboxId":"6536da3c-4460-460f-b326-3431c6597767","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:30:54.220590Z"},"createdAt":"2027-01-05T18:30:45.747887Z"}'
    headers:
      content-length:
      - '318'
      content-type:
      - application/json
      x-request-id:
      - b62f6b3c20e946b5abdca4a8d50b1d9a
    status:
      code: 200
      message: OK
- request:
    body: "--varies\r\nContent-Disposition: form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type:
      application/json\r\n\r\n{\"path\":\"/tmp/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\ntwo\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:25750/files/upload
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
    body: '{}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes/6536da3c-4460-460f-b326-3431c6597767/snapshots
  response:
    body:
      string: '{"id":"1a6634e9-99b1-4921-a964-5b7457392ca6","sandboxId":"6536da3c-4460-460f-b326-3431c6597767","mode":"full","status":{"state":"Creating","reason":"snapshot_accepted","message":"Snapshot
        creation accepted.","lastTransitionAt":"2027-01-05T18:30:54.829245Z"},"createdAt":"2027-01-05T18:30:54.829245Z"}'
    headers:
      content-length:
      - '300'
      content-type:
      - application/json
      location:
      - /v1/snapshots/1a6634e9-99b1-4921-a964-5b7457392ca6
      x-request-id:
      - 17c57742e93f459081946920f8242a92
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/1a6634e9-99b1-4921-a964-5b7457392ca6
  response:
    body:
      string: '{"id":"1a6634e9-99b1-4921-a964-5b7457392ca6","sandboxId":"6536da3c-4460-460f-b326-3431c6597767","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:31:11.459667Z"},"createdAt":"2027-01-05T18:30:54.829245Z"}'
    headers:
      content-length:
      - '318'
      content-type:
      - application/json
      x-request-id:
      - 8faf07b1cf7c4c79947fd6019db14ba4
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/cebdd98d-2b4f-4c52-bfff-63da05627a3e
  response:
    body:
      string: '{"id":"cebdd98d-2b4f-4c52-bfff-63da05627a3e","sandboxId":"6536da3c-4460-460f-b326-3431c6597767","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:30:54.220590Z"},"createdAt":"2027-01-05T18:30:45.747887Z"}'
    headers:
      content-length:
      - '318'
      content-type:
      - application/json
      x-request-id:
      - 48893b2791704c71be01e35459abb36f
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/6536da3c-4460-460f-b326-3431c6597767
  response:
    body:
      string: '{"id":"6536da3c-4460-460f-b326-3431c6597767","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:30:35.727363Z"},"metadata":{"opensandbox-sdk-create":"7ef6351bd66b715921a05f98838e5c05","run":"t3d2dc4f63c9a"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:40:35.727363Z","createdAt":"2027-01-05T18:30:35.727363Z"}'
    headers:
      content-length:
      - '442'
      content-type:
      - application/json
      x-request-id:
      - 01160db5a73347e7a31e2e5a21cae49b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/6536da3c-4460-460f-b326-3431c6597767
  response:
    body:
      string: '{"id":"6536da3c-4460-460f-b326-3431c6597767","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:30:35.727363Z"},"metadata":{"opensandbox-sdk-create":"7ef6351bd66b715921a05f98838e5c05","run":"t3d2dc4f63c9a"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:40:35.727363Z","createdAt":"2027-01-05T18:30:35.727363Z"}'
    headers:
      content-length:
      - '442'
      content-type:
      - application/json
      x-request-id:
      - 5740cfbdcc804327af415eea12615afd
    status:
      code: 200
      message: OK
- request:
    body: '{"snapshotId":"cebdd98d-2b4f-4c52-bfff-63da05627a3e","timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"env":{"A":"created"},"metadata":{"run":"t3d2dc4f63c9a","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"e33c4121-9b4b-49e1-97c3-48cf9fe6e49f","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:31:12.026103Z"},"metadata":{"run":"t3d2dc4f63c9a","opensandbox-sdk-create":"4f5acd49aff8ba54f570f48a9436363a"},"expiresAt":"2027-01-05T18:41:12.026103Z","createdAt":"2027-01-05T18:31:12.026103Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '422'
      content-type:
      - application/json
      x-request-id:
      - 1dfb8b7cea214f30a1f52940adf9908b
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/e33c4121-9b4b-49e1-97c3-48cf9fe6e49f/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22082/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - be7e3ceb16f64c84ac589d653842f8f4
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22082/ping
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
    uri: http://server.invalid/v1/sandboxes/6536da3c-4460-460f-b326-3431c6597767
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 965d9e6dea924bd3b0145db95dff1e3d
    status:
      code: 204
      message: No Content
- request:
    body: '{"command":"echo $A $(cat /tmp/note)"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22082/command
  response:
    body:
      string: '{"type":"init","text":"a93f5860fb3b46ab88b081269b598cea","timestamp":1799173889768}


        {"type":"ping","text":"pong","timestamp":1799173889796}


        {"type":"stdout","text":"created one","timestamp":1799173889840}


        {"type":"execution_complete","execution_time":83,"timestamp":1799173889840}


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
    uri: http://server.invalid/v1/sandboxes?metadata=run%3Dt3d2dc4f63c9a&page=1&pageSize=200
  response:
    body:
      string: '{"items":[{"id":"e33c4121-9b4b-49e1-97c3-48cf9fe6e49f","snapshotId":"cebdd98d-2b4f-4c52-bfff-63da05627a3e","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:31:12.026103Z"},"metadata":{"opensandbox-sdk-create":"4f5acd49aff8ba54f570f48a9436363a","run":"t3d2dc4f63c9a"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:41:12.026103Z","createdAt":"2027-01-05T18:31:12.026103Z"}],"pagination":{"page":1,"pageSize":200,"totalItems":1,"totalPages":1,"hasNextPage":false}}'
    headers:
      content-length:
      - '565'
      content-type:
      - application/json
      x-request-id:
      - ae80bf0ce35c40d3ab0e8b41e5ec8f2c
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 37b01f8b1a414b07a2eaa6fc548e27db
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/snapshots/1a6634e9-99b1-4921-a964-5b7457392ca6
  response:
    body:
      string: '{"id":"1a6634e9-99b1-4921-a964-5b7457392ca6","sandboxId":"6536da3c-4460-460f-b326-3431c6597767","mode":"full","status":{"state":"Ready","reason":"snapshot_runtime_ready","message":"Docker
        snapshot image created successfully.","lastTransitionAt":"2027-01-05T18:31:11.459667Z"},"createdAt":"2027-01-05T18:30:54.829245Z"}'
    headers:
      content-length:
      - '318'
      content-type:
      - application/json
      x-request-id:
      - b7ac2e1bd9bf4aa5be68d205d66d2f14
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - b51b7ae69c23422fb048724065b9010b
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - 83892d88a703408b818640ba905ba120
    status:
      code: 404
      message: Not Found
- request:
    body: '{"snapshotId":"1a6634e9-99b1-4921-a964-5b7457392ca6","timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"env":{"A":"created"},"metadata":{"run":"t3d2dc4f63c9a","opensandbox-sdk-create":"varies"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"5baba5b3-79cc-4c23-8089-5f9daf9a3db6","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:31:36.069238Z"},"metadata":{"run":"t3d2dc4f63c9a","opensandbox-sdk-create":"fd23e6befcd972ecda6ad136e2eb4e8d"},"expiresAt":"2027-01-05T18:41:36.069238Z","createdAt":"2027-01-05T18:31:36.069238Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '422'
      content-type:
      - application/json
      x-request-id:
      - 338a653303e04ed7a5f5e5d4586674f4
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/5baba5b3-79cc-4c23-8089-5f9daf9a3db6/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:30343/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 21a344724e4b4a70aff5d5105e3aad9f
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30343/ping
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
    uri: http://server.invalid/v1/sandboxes/e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
  response:
    body:
      string: '{"code":"DOCKER::SANDBOX_NOT_FOUND","message":"Sandbox e33c4121-9b4b-49e1-97c3-48cf9fe6e49f
        not found."}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
      x-request-id:
      - 41128fc95e0243c2a98810324a987254
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:30343/files/download?path=%2Ftmp%2Fnote
  response:
    body:
      string: two
    headers:
      accept-ranges:
      - bytes
      content-disposition:
      - attachment; filename="note"
      content-length:
      - '3'
      content-type:
      - application/octet-stream
      last-modified:
      - Tue, 05 Jan 2027 18:30:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes?metadata=run%3Dt3d2dc4f63c9a&page=1&pageSize=200
  response:
    body:
      string: '{"items":[{"id":"5baba5b3-79cc-4c23-8089-5f9daf9a3db6","snapshotId":"1a6634e9-99b1-4921-a964-5b7457392ca6","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:31:36.069238Z"},"metadata":{"opensandbox-sdk-create":"fd23e6befcd972ecda6ad136e2eb4e8d","run":"t3d2dc4f63c9a"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:41:36.069238Z","createdAt":"2027-01-05T18:31:36.069238Z"}],"pagination":{"page":1,"pageSize":200,"totalItems":1,"totalPages":1,"hasNextPage":false}}'
    headers:
      content-length:
      - '565'
      content-type:
      - application/json
      x-request-id:
      - 2f1f064ef1b2446981c64d15b02e3ac8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/5baba5b3-79cc-4c23-8089-5f9daf9a3db6
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 352e019eba6d49328e7dc9a83eb0c138
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes?metadata=run%3Dt3d2dc4f63c9a&page=1&pageSize=200
  response:
    body:
      string: '{"items":[],"pagination":{"page":1,"pageSize":200,"totalItems":0,"totalPages":0,"hasNextPage":false}}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
      x-request-id:
      - b32537b60a6d4fd887b9abe918df3a8b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/1a6634e9-99b1-4921-a964-5b7457392ca6
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 1542cf16d6ec41f6b42e5c35dcd1caf1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/snapshots/cebdd98d-2b4f-4c52-bfff-63da05627a3e
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 14e9bb706b3748d4a1b72389ff696eb9
    status:
      code: 204
      message: No Content
metadata:
  unique: t3d2dc4f63c9a
version: 1
