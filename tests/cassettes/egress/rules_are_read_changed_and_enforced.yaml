interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"networkPolicy":{"defaultAction":"deny","egress":[{"action":"allow","target":"a.echo.invalid"}]},"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"ea96f806-5d4e-492c-8997-8a3bb12a4f96","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:17:15.151089Z"},"metadata":{"opensandbox-sdk-create":"8d8c99fa2a528286535a1f6bb78fb31e"},"expiresAt":"2027-01-05T18:27:15.151089Z","createdAt":"2027-01-05T18:17:15.151089Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 79c14b36f1294e37aedfc779bd993dd6
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/ea96f806-5d4e-492c-8997-8a3bb12a4f96/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:26030/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 306f86fd715c41e6bc6701892f2f3214
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:26030/ping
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
    uri: http://server.invalid/v1/sandboxes/ea96f806-5d4e-492c-8997-8a3bb12a4f96/endpoints/18080?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:26030/proxy/18080","headers":{"OPENSANDBOX-EGRESS-AUTH":"filtered"}}'
    headers:
      content-length:
      - '115'
      content-type:
      - application/json
      x-request-id:
      - d504a4c633884c428b227e0567ce667b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:26030/proxy/18080/policy
  response:
    body:
      string: '{"status":"ok","mode":"enforcing","enforcementMode":"dns+nft","policy":{"egress":[{"action":"allow","target":"a.echo.invalid"}],"defaultAction":"deny"}}

        '
    headers:
      content-length:
      - '153'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"argv":["curl","-sm","20","http://a.echo.invalid/"]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:26030/command
  response:
    body:
      string: '{"code":"INVALID_REQUEST_BODY","message":"invalid request, validation
        error Key: ''RunCommandRequest.Command'' Error:Field validation for ''Command''
        failed on the ''required'' tag"}'
    headers:
      content-length:
      - '176'
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"command":"exec curl -sm 20 http://a.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:26030/command
  response:
    body:
      string: '{"type":"init","text":"ed7cc876ac3d48dd97a0d0dddc2a6605","timestamp":1799173055336}


        {"type":"ping","text":"pong","timestamp":1799173055347}


        {"type":"stdout","text":"{\"method\": \"GET\", \"path\": \"/\", \"headers\":
        {\"host\": \"a.echo.invalid\", \"user-agent\": \"curl/7.88.1\", \"accept\":
        \"*/*\"}, \"body\": \"\"}","timestamp":1799173055510}


        {"type":"execution_complete","execution_time":183,"timestamp":1799173055510}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"exec curl -sm 20 http://b.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:26030/command
  response:
    body:
      string: '{"type":"init","text":"1170a54bfe5947779ae4ac00123b0448","timestamp":1799173056533}


        {"type":"ping","text":"pong","timestamp":1799173056534}


        {"type":"error","timestamp":1799173056650,"error":{"ename":"CommandExecError","evalue":"6","traceback":["exit
        status 6"]}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '[{"action":"allow","target":"b.echo.invalid"},{"action":"deny","target":"a.echo.invalid"}]'
    headers: {}
    method: PATCH
    uri: http://127.0.0.1:26030/proxy/18080/policy
  response:
    body:
      string: '{"status":"ok","mode":"enforcing","enforcementMode":"dns+nft"}

        '
    headers:
      content-length:
      - '63'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:26030/proxy/18080/policy
  response:
    body:
      string: '{"status":"ok","mode":"enforcing","enforcementMode":"dns+nft","policy":{"egress":[{"action":"allow","target":"b.echo.invalid"},{"action":"deny","target":"a.echo.invalid"}],"defaultAction":"deny"}}

        '
    headers:
      content-length:
      - '197'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"exec curl -sm 20 http://a.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:26030/command
  response:
    body:
      string: '{"type":"init","text":"e2c2aa8d9443424aafdbfe821f0ed664","timestamp":1799173057753}


        {"type":"ping","text":"pong","timestamp":1799173057754}


        {"type":"error","timestamp":1799173057806,"error":{"ename":"CommandExecError","evalue":"6","traceback":["exit
        status 6"]}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"exec curl -sm 20 http://b.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:26030/command
  response:
    body:
      string: '{"type":"init","text":"42e272d59fdc4c019258bfb58dd4341e","timestamp":1799173058843}


        {"type":"ping","text":"pong","timestamp":1799173058871}


        {"type":"stdout","text":"{\"method\": \"GET\", \"path\": \"/\", \"headers\":
        {\"host\": \"b.echo.invalid\", \"user-agent\": \"curl/7.88.1\", \"accept\":
        \"*/*\"}, \"body\": \"\"}","timestamp":1799173059030}


        {"type":"execution_complete","execution_time":200,"timestamp":1799173059030}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '["a.echo.invalid","b.echo.invalid"]'
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:26030/proxy/18080/policy
  response:
    body:
      string: '{"status":"ok","mode":"deny_all","enforcementMode":"dns+nft"}

        '
    headers:
      content-length:
      - '62'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:26030/proxy/18080/policy
  response:
    body:
      string: '{"status":"ok","mode":"deny_all","enforcementMode":"dns+nft","policy":{"egress":[],"defaultAction":"deny"}}

        '
    headers:
      content-length:
      - '108'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"exec curl -sm 20 http://b.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:26030/command
  response:
    body:
      string: '{"type":"init","text":"1065f301ddb644e0938c2ec9d050e98a","timestamp":1799173060176}


        {"type":"ping","text":"pong","timestamp":1799173060176}


        {"type":"error","timestamp":1799173060185,"error":{"ename":"CommandExecError","evalue":"6","traceback":["exit
        status 6"]}}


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
    uri: http://server.invalid/v1/sandboxes/ea96f806-5d4e-492c-8997-8a3bb12a4f96
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 4236f81bf9e64c2b8097ffa498f0435d
    status:
      code: 204
      message: No Content
version: 1
