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
      - dd9535a5fdcc4d078e736c9216843230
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
      application/json\r\n\r\n{\"path\":\"/workspace/teafeb8dc981b/note\"}\r\n--varies\r\nContent-Disposition:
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/capabilities
  response:
    body:
      string: '{"available":true,"isolator":"bwrap","version":"0.11.1","setpriv_available":true,"userns_available":true,"commit_supported":false,"diff_supported":false,"hardening":{"init_mode":"pid1","signal_shield":true,"cap_drop":{"state":"disabled","message":"hardening
        not enabled"},"seccomp":{"state":"disabled","message":"hardening not enabled"},"landlock":{"state":"disabled","message":"landlock
        not enabled"},"ebpf":{"state":"disabled","message":"eBPF observation is not
        enabled ([ebpf] enabled = false)"}}}'
    headers:
      content-length:
      - '500'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"workspace":{"path":"/workspace/teafeb8dc981b","mode":"rw"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session
  response:
    body:
      string: '{"session_id":"57a2586b-bf18-45bb-beb6-f50208d7d9e7","created_at":"2027-01-05T18:19:13.202331395Z"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/sessions
  response:
    body:
      string: '{"sessions":[{"session_id":"57a2586b-bf18-45bb-beb6-f50208d7d9e7","status":"active","created_at":"2027-01-05T18:19:13.083714289Z","last_run_at":"2027-01-05T18:19:13.083714409Z"}]}'
    headers:
      content-length:
      - '179'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/57a2586b-bf18-45bb-beb6-f50208d7d9e7
  response:
    body:
      string: '{"status":"active","created_at":"2027-01-05T18:19:13.083714289Z","last_run_at":"2027-01-05T18:19:13.083714409Z","profile":"strict","workspace":{"path":"/workspace/teafeb8dc981b","mode":"rw"},"env_passthrough":{"mode":"deny"},"uid_mode":"setpriv","idle_timeout_seconds":0}'
    headers:
      content-length:
      - '271'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23583/v1/isolated/session/57a2586b-bf18-45bb-beb6-f50208d7d9e7
  response:
    body:
      string: '{"status":"active","created_at":"2027-01-05T18:19:13.083714289Z","last_run_at":"2027-01-05T18:19:13.083714409Z","profile":"strict","workspace":{"path":"/workspace/teafeb8dc981b","mode":"rw"},"env_passthrough":{"mode":"deny"},"uid_mode":"setpriv","idle_timeout_seconds":0}'
    headers:
      content-length:
      - '271'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:23583/v1/isolated/session/57a2586b-bf18-45bb-beb6-f50208d7d9e7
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
    uri: http://127.0.0.1:23583/v1/isolated/session/57a2586b-bf18-45bb-beb6-f50208d7d9e7
  response:
    body:
      string: '{"code":"SESSION_NOT_FOUND","message":"session not found"}'
    headers:
      content-length:
      - '58'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: '{"code":"true"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23583/v1/isolated/session/57a2586b-bf18-45bb-beb6-f50208d7d9e7/run
  response:
    body:
      string: '{"code":"SESSION_NOT_FOUND","message":"session not found"}'
    headers:
      content-length:
      - '58'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 404
      message: Not Found
metadata:
  shared: 552be29d-536d-4601-96f2-da68f3df531b
  unique: teafeb8dc981b
version: 1
