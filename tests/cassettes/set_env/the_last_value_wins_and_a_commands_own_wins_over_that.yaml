interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/ae4ca646-1784-47cf-b5ab-2f34cf4f4f90/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:27961/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - b08b6edeb35e4c94a641d2419461e898
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:27961/ping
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
    body: '{"command":"mkdir -p \"$(dirname \"${EXECD_ENVS:?is not set, so this execd
      keeps no variables}\")\" && printf ''%s\\n'' tcead16d4b48d=one >> \"$EXECD_ENVS\"
      "}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"ec6d2865ddf545c284a0bbd6275aa510","timestamp":1799173174623}


        {"type":"ping","text":"pong","timestamp":1799173174626}


        {"type":"execution_complete","execution_time":18,"timestamp":1799173174638}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\""}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"020391e64d544e1cbfe86a2b9c72c421","timestamp":1799173175678}


        {"type":"ping","text":"pong","timestamp":1799173175679}


        {"type":"stdout","text":"one","timestamp":1799173175731}


        {"type":"execution_complete","execution_time":80,"timestamp":1799173175731}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\"","envs":{"tcead16d4b48d":"own"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"4c52cbbf228e410db7ffc57c83a9e38f","timestamp":1799173176758}


        {"type":"ping","text":"pong","timestamp":1799173176759}


        {"type":"stdout","text":"own","timestamp":1799173176760}


        {"type":"execution_complete","execution_time":23,"timestamp":1799173176770}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"mkdir -p \"$(dirname \"${EXECD_ENVS:?is not set, so this execd
      keeps no variables}\")\" && printf ''%s\\n'' ''OPENSANDBOX_ENV_QUOTING=''\"''\"''yes''\"''\"''''
      >> \"$EXECD_ENVS\" "}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"9ec21ed5d85e42ac980c3a7bc96169c1","timestamp":1799173177781}


        {"type":"ping","text":"pong","timestamp":1799173177788}


        {"type":"execution_complete","execution_time":20,"timestamp":1799173177796}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"\n        if [ \"$OPENSANDBOX_ENV_QUOTING\" = yes ] && false;
      then mkdir -p \"$(dirname \"${EXECD_ENVS:?is not set, so this execd keeps no
      variables}\")\" && printf ''%s\\n'' ''tcead16d4b48d=''\"''\"''it''\"''\"''s
      $two''\"''\"'''' >> \"$EXECD_ENVS\" \n        elif [ -n \"$BASH_VERSION\" ]
      && [ \"${BASH_ENV:-$EXECD_ENVS.sh}\" = \"$EXECD_ENVS.sh\" ]; then\n            printf
      ''%s\\n'' ''[ \"$tcead16d4b48d\" != set-by-bash-varies ] || export tcead16d4b48d=''\"''\"''it''\"''\"''\"''\"''\"''\"''\"''\"''s
      $two''\"''\"'''' >> \"$EXECD_ENVS.sh\" &&\n            printf ''%s\\n'' \"BASH_ENV=$EXECD_ENVS.sh\"
      tcead16d4b48d=set-by-bash-varies >> \"$EXECD_ENVS\"\n        else echo ''This
      execd cannot store that value without bash. Pass it in envs instead.'' >&2;
      exit 1; fi"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"93a8310025a84d4f8fb70d4144f0c571","timestamp":1799173178824}


        {"type":"ping","text":"pong","timestamp":1799173178824}


        {"type":"execution_complete","execution_time":27,"timestamp":1799173178835}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\""}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"f0c3484823964685b430f441162b3951","timestamp":1799173179848}


        {"type":"ping","text":"pong","timestamp":1799173179854}


        {"type":"stdout","text":"it''s $two","timestamp":1799173179854}


        {"type":"execution_complete","execution_time":11,"timestamp":1799173179854}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\"","envs":{"tcead16d4b48d":"own"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"7ea395ddb81745d98a7e5e454e11e106","timestamp":1799173180871}


        {"type":"ping","text":"pong","timestamp":1799173180873}


        {"type":"stdout","text":"own","timestamp":1799173180890}


        {"type":"execution_complete","execution_time":26,"timestamp":1799173180895}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"mkdir -p \"$(dirname \"${EXECD_ENVS:?is not set, so this execd
      keeps no variables}\")\" && printf ''%s\\n'' ''OPENSANDBOX_ENV_QUOTING=''\"''\"''yes''\"''\"''''
      >> \"$EXECD_ENVS\" "}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"5b332d6e747f4f09a006f4aab72125a5","timestamp":1799173181906}


        {"type":"ping","text":"pong","timestamp":1799173181909}


        {"type":"execution_complete","execution_time":23,"timestamp":1799173181925}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"\n        if [ \"$OPENSANDBOX_ENV_QUOTING\" = yes ] && true;
      then mkdir -p \"$(dirname \"${EXECD_ENVS:?is not set, so this execd keeps no
      variables}\")\" && printf ''%s\\n'' ''tcead16d4b48d=''\"''\"''$three''\"''\"''''
      >> \"$EXECD_ENVS\" \n        elif [ -n \"$BASH_VERSION\" ] && [ \"${BASH_ENV:-$EXECD_ENVS.sh}\"
      = \"$EXECD_ENVS.sh\" ]; then\n            printf ''%s\\n'' ''[ \"$tcead16d4b48d\"
      != set-by-bash-varies ] || export tcead16d4b48d=''\"''\"''$three''\"''\"''''
      >> \"$EXECD_ENVS.sh\" &&\n            printf ''%s\\n'' \"BASH_ENV=$EXECD_ENVS.sh\"
      tcead16d4b48d=set-by-bash-varies >> \"$EXECD_ENVS\"\n        else echo ''This
      execd cannot store that value without bash. Pass it in envs instead.'' >&2;
      exit 1; fi"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"ff742d50a88746a1b0bf7ccc04b1feba","timestamp":1799173182995}


        {"type":"ping","text":"pong","timestamp":1799173182995}


        {"type":"execution_complete","execution_time":37,"timestamp":1799173182996}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\""}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"1927dd521a5742ccb01acb80cd1c7270","timestamp":1799173184006}


        {"type":"ping","text":"pong","timestamp":1799173184006}


        {"type":"stdout","text":"$three","timestamp":1799173184016}


        {"type":"execution_complete","execution_time":16,"timestamp":1799173184017}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\"","envs":{"tcead16d4b48d":"own"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"a0439d08691b429da45bbb547cc1a24c","timestamp":1799173185040}


        {"type":"ping","text":"pong","timestamp":1799173185042}


        {"type":"stdout","text":"own","timestamp":1799173185043}


        {"type":"execution_complete","execution_time":12,"timestamp":1799173185043}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"mkdir -p \"$(dirname \"${EXECD_ENVS:?is not set, so this execd
      keeps no variables}\")\" && printf ''%s\\n'' tcead16d4b48d=four >> \"$EXECD_ENVS\"
      "}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"97c8122e10ff4a3391e22e961d5f9a0f","timestamp":1799173186068}


        {"type":"ping","text":"pong","timestamp":1799173186069}


        {"type":"execution_complete","execution_time":31,"timestamp":1799173186099}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\""}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"0d607d17ed9543089a1076744c44594c","timestamp":1799173187126}


        {"type":"ping","text":"pong","timestamp":1799173187131}


        {"type":"stdout","text":"four","timestamp":1799173187154}


        {"type":"execution_complete","execution_time":36,"timestamp":1799173187156}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"echo \"$tcead16d4b48d\"","envs":{"tcead16d4b48d":"own"}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:27961/command
  response:
    body:
      string: '{"type":"init","text":"37073727f2d6412ea37dcee5352c7124","timestamp":1799173188193}


        {"type":"ping","text":"pong","timestamp":1799173188194}


        {"type":"stdout","text":"own","timestamp":1799173188196}


        {"type":"execution_complete","execution_time":9,"timestamp":1799173188196}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: ae4ca646-1784-47cf-b5ab-2f34cf4f4f90
  unique: tcead16d4b48d
version: 1
