interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"9364aae3-8f64-4ce1-a085-233c4075634b","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:19:04.507052Z"},"metadata":{"opensandbox-sdk-create":"3cc0afbe95ae5a91b0eae6bf8fb164e7"},"expiresAt":"2027-01-05T18:29:04.507052Z","createdAt":"2027-01-05T18:19:04.507052Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 0214edbdff40457b80c75611a3296b0a
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/9364aae3-8f64-4ce1-a085-233c4075634b/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:20085/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - f7e95cf8c3b34b419f936852bc8a1c5d
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:20085/ping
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
    uri: http://127.0.0.1:20085/v1/isolated/capabilities
  response:
    body:
      string: '{"available":false,"isolator":"bwrap","version":"0.11.1","message":"bwrap
        found (v0.11.1) but no uid mode is available (setpriv: bwrap setpriv smoke
        test failed: exit status 1 (stderr: bwrap: Creating new namespace failed:
        Operation not permitted); userns: bwrap userns smoke test failed: exit status
        1 (stderr: bwrap: No permissions to create a new namespace, likely because
        the kernel does not allow non-privileged user namespaces. On e.g. debian this
        can be enabled with ''sysctl kernel.unprivileged_userns_clone=1''.))","setpriv_available":false,"userns_available":false,"commit_supported":false,"diff_supported":false,"hardening":{"init_mode":"pid1","signal_shield":true,"cap_drop":{"state":"disabled","message":"hardening
        not enabled"},"seccomp":{"state":"disabled","message":"hardening not enabled"},"landlock":{"state":"disabled","message":"landlock
        not enabled"},"ebpf":{"state":"disabled","message":"eBPF observation is not
        enabled ([ebpf] enabled = false)"}}}'
    headers:
      content-length:
      - '968'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"workspace":{"path":"/tmp"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:20085/v1/isolated/session
  response:
    body:
      string: '{"code":"SERVICE_UNAVAILABLE","message":"isolation unavailable"}'
    headers:
      content-length:
      - '64'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 503
      message: Service Unavailable
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/9364aae3-8f64-4ce1-a085-233c4075634b
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 67f76fa990504502b6775cff1b1e6cbc
    status:
      code: 204
      message: No Content
version: 1
