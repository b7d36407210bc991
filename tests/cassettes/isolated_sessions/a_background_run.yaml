interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/552be29d-536d-4601-96f2-da68f3df531b/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:23583/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - dfaf03e0eed0456484c2a4c779b7d5b3
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/ping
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
      application/json\r\n\r\n{\"path\":\"/workspace/t85844292f22f/note\"}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\noutside\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/files/upload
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
    body: '{"workspace":{"path":"/workspace/t85844292f22f","mode":"rw"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","created_at":"2027-01-05T18:19:14.343389375Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: '{"code":"echo one; echo two; exit 4","background":true}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/run
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '146'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":true,"started_at":"2027-01-05T18:19:14.46025973Z"}'
    headers:
      content-length:
      - '161'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15
  response:
    body:
      string: '{"session_id":"6e98a2a4-bc62-456d-9e93-9ae28a5095d2","run_id":"a1577995-126b-46a4-abe8-2c79391d0d15","running":false,"exit_code":4,"started_at":"2027-01-05T18:19:14.46025973Z","finished_at":"2027-01-05T18:19:14.960934867Z"}'
    headers:
      content-length:
      - '223'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2/runs/a1577995-126b-46a4-abe8-2c79391d0d15/logs?cursor=4
  response:
    body:
      string: 'two

        '
    headers:
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      execd-isolated-tail-cursor:
      - '8'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:23583/v1/isolated/session/6e98a2a4-bc62-456d-9e93-9ae28a5095d2
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    status:
      code: 200
      message: OK
metadata:
  shared: 552be29d-536d-4601-96f2-da68f3df531b
  unique: t85844292f22f
version: 1
