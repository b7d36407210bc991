interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/6cc0c616-53a5-43c2-a253-81c53cc63b74/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:23014/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 8e328290604a47cb84f56819a8dd8c33
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:23014/ping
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
    body: '{"cwd":"/usr"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session
  response:
    body:
      string: '{"session_id":"479839f1-4846-47fe-afcf-edf40dd6acda"}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session
  response:
    body:
      string: '{"session_id":"8bbe6eff-5b54-4a2b-aecb-360de2dfe406"}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"cd lib; export A=''a b''"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/479839f1-4846-47fe-afcf-edf40dd6acda/run
  response:
    body:
      string: '{"type":"init","text":"479839f1-4846-47fe-afcf-edf40dd6acda","timestamp":1799173167542}


        {"type":"ping","text":"pong","timestamp":1799173167542}


        {"type":"execution_complete","execution_time":19,"timestamp":1799173167562}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"pwd; echo \"$A\""}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/479839f1-4846-47fe-afcf-edf40dd6acda/run
  response:
    body:
      string: '{"type":"init","text":"479839f1-4846-47fe-afcf-edf40dd6acda","timestamp":1799173167586}


        {"type":"ping","text":"pong","timestamp":1799173167596}


        {"type":"stdout","text":"/usr/lib","timestamp":1799173167602}


        {"type":"stdout","text":"a b","timestamp":1799173167603}


        {"type":"execution_complete","execution_time":25,"timestamp":1799173167612}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"pwd; echo \"[$A]\"","cwd":"/etc"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:23014/session/8bbe6eff-5b54-4a2b-aecb-360de2dfe406/run
  response:
    body:
      string: '{"type":"init","text":"8bbe6eff-5b54-4a2b-aecb-360de2dfe406","timestamp":1799173167617}


        {"type":"ping","text":"pong","timestamp":1799173167638}


        {"type":"stdout","text":"/etc","timestamp":1799173167639}


        {"type":"stdout","text":"[]","timestamp":1799173167642}


        {"type":"execution_complete","execution_time":33,"timestamp":1799173167650}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 6cc0c616-53a5-43c2-a253-81c53cc63b74
version: 1
