interactions:
- request:
    body: '{"image":{"uri":"python:3.11"},"timeout":600,"resourceLimits":{"cpu":"1","memory":"2Gi"},"entrypoint":["tail","-f","/dev/null"],"networkPolicy":{"defaultAction":"deny","egress":[{"action":"allow","target":"api.echo.invalid"}]},"credentialProxy":{"enabled":true},"secureAccess":false,"metadata":{"opensandbox-sdk-create":"varies"}}'
    headers: {}
    method: POST
    uri: http://server.invalid/v1/sandboxes
  response:
    body:
      string: '{"id":"572dd4f7-e3fe-4e2c-8385-3e7f4792c30c","status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container started successfully.","lastTransitionAt":"2027-01-05T18:17:43.234395Z"},"metadata":{"opensandbox-sdk-create":"c979bc25cfb3ed0ca44be5cc65e98fd1"},"expiresAt":"2027-01-05T18:27:43.234395Z","createdAt":"2027-01-05T18:17:43.234395Z","entrypoint":["tail","-f","/dev/null"]}'
    headers:
      content-length:
      - '400'
      content-type:
      - application/json
      x-request-id:
      - 9087b6a22c9f4e2ab93e50347fee1882
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/572dd4f7-e3fe-4e2c-8385-3e7f4792c30c/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22481/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 0b857042b5ce4d8c99646158c1416e99
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22481/ping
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
    uri: http://server.invalid/v1/sandboxes/572dd4f7-e3fe-4e2c-8385-3e7f4792c30c/endpoints/18080?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22481/proxy/18080","headers":{"OPENSANDBOX-EGRESS-AUTH":"filtered"}}'
    headers:
      content-length:
      - '115'
      content-type:
      - application/json
      x-request-id:
      - 8ebb761d7d6c4499834362a1755cd866
    status:
      code: 200
      message: OK
- request:
    body: '{"credentials":[{"name":"token","source":{"value":"made-up-one","type":"inline"}}],"bindings":[{"name":"api","match":{"schemes":["https"],"hosts":["api.echo.invalid"]},"auth":{"type":"bearer","credential":"token"}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault
  response:
    body:
      string: '{"revision":1,"credentials":[{"name":"token","sourceType":"inline","revision":1}],"bindings":[{"name":"api","revision":1,"match":{"schemes":["https"],"hosts":["api.echo.invalid"],"methods":["GET","POST","PUT","PATCH","DELETE"],"paths":["/*"]},"auth":{"type":"bearer"}}]}

        '
    headers:
      content-length:
      - '271'
      content-type:
      - application/json
    status:
      code: 201
      message: Created
- request:
    body: '{"argv":["curl","-sSm","20","https://api.echo.invalid/"]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22481/command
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
    body: '{"command":"exec curl -sSm 20 https://api.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22481/command
  response:
    body:
      string: '{"type":"init","text":"d8238f46736f4162a79f1d747cd750d0","timestamp":1799173113582}


        {"type":"ping","text":"pong","timestamp":1799173113582}


        {"type":"stdout","text":"{\"method\": \"GET\", \"path\": \"/\", \"headers\":
        {\"host\": \"api.echo.invalid\", \"user-agent\": \"curl/7.88.1\", \"accept\":
        \"*/*\", \"authorization\": \"Bearer made-up-one\"}, \"body\": \"\"}","timestamp":1799173114220}


        {"type":"execution_complete","execution_time":645,"timestamp":1799173114221}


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
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault
  response:
    body:
      string: '{"revision":1,"credentials":[{"name":"token","sourceType":"inline","revision":1}],"bindings":[{"name":"api","revision":1,"match":{"schemes":["https"],"hosts":["api.echo.invalid"],"methods":["GET","POST","PUT","PATCH","DELETE"],"paths":["/*"]},"auth":{"type":"bearer"}}]}

        '
    headers:
      content-length:
      - '271'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault/credentials
  response:
    body:
      string: '{"revision":1,"credentials":[{"name":"token","sourceType":"inline","revision":1}]}

        '
    headers:
      content-length:
      - '83'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault/credentials/token
  response:
    body:
      string: '{"name":"token","sourceType":"inline","revision":1}

        '
    headers:
      content-length:
      - '52'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault/bindings
  response:
    body:
      string: '{"revision":1,"bindings":[{"name":"api","revision":1,"match":{"schemes":["https"],"hosts":["api.echo.invalid"],"methods":["GET","POST","PUT","PATCH","DELETE"],"paths":["/*"]},"auth":{"type":"bearer"}}]}

        '
    headers:
      content-length:
      - '203'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault/bindings/api
  response:
    body:
      string: '{"name":"api","revision":1,"match":{"schemes":["https"],"hosts":["api.echo.invalid"],"methods":["GET","POST","PUT","PATCH","DELETE"],"paths":["/*"]},"auth":{"type":"bearer"}}

        '
    headers:
      content-length:
      - '175'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"env"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22481/command
  response:
    body:
      string: '{"type":"init","text":"cea86e51457a4aa58200f3b6cee66fbf","timestamp":1799173115334}


        {"type":"ping","text":"pong","timestamp":1799173115334}


        {"type":"stdout","text":"HOSTNAME=299495d76299","timestamp":1799173115354}


        {"type":"stdout","text":"NODE_EXTRA_CA_CERTS=/opt/opensandbox/mitmproxy-ca-cert.pem","timestamp":1799173115361}


        {"type":"stdout","text":"PWD=/","timestamp":1799173115362}


        {"type":"stdout","text":"HOME=/root","timestamp":1799173115362}


        {"type":"stdout","text":"LANG=C.UTF-8","timestamp":1799173115362}


        {"type":"stdout","text":"EXECD_ENVS=/opt/opensandbox/.env","timestamp":1799173115362}


        {"type":"stdout","text":"OPENSANDBOX_ID=572dd4f7-e3fe-4e2c-8385-3e7f4792c30c","timestamp":1799173115362}


        {"type":"stdout","text":"EXECD_INIT=1","timestamp":1799173115362}


        {"type":"stdout","text":"SHLVL=0","timestamp":1799173115362}


        {"type":"stdout","text":"OPENSANDBOX_EGRESS_MITMPROXY_TRANSPARENT=true","timestamp":1799173115362}


        {"type":"stdout","text":"SSL_CERT_FILE=/opt/opensandbox/merged-ca-certificates.pem","timestamp":1799173115362}


        {"type":"stdout","text":"REQUESTS_CA_BUNDLE=/opt/opensandbox/merged-ca-certificates.pem","timestamp":1799173115362}


        {"type":"stdout","text":"PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin","timestamp":1799173115362}


        {"type":"stdout","text":"_=/usr/bin/env","timestamp":1799173115362}


        {"type":"execution_complete","execution_time":41,"timestamp":1799173115362}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"expectedRevision":1,"credentials":{"replace":[{"name":"token","source":{"value":"made-up-two","type":"inline"}}]}}'
    headers: {}
    method: PATCH
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault
  response:
    body:
      string: '{"revision":2,"credentials":[{"name":"token","sourceType":"inline","revision":2}],"bindings":[{"name":"api","revision":2,"match":{"schemes":["https"],"hosts":["api.echo.invalid"],"methods":["GET","POST","PUT","PATCH","DELETE"],"paths":["/*"]},"auth":{"type":"bearer"}}]}

        '
    headers:
      content-length:
      - '271'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"command":"exec curl -sSm 20 https://api.echo.invalid/"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22481/command
  response:
    body:
      string: '{"type":"init","text":"762d849f26124956a1038307b92613e7","timestamp":1799173116421}


        {"type":"ping","text":"pong","timestamp":1799173116428}


        {"type":"stdout","text":"{\"method\": \"GET\", \"path\": \"/\", \"headers\":
        {\"host\": \"api.echo.invalid\", \"user-agent\": \"curl/7.88.1\", \"accept\":
        \"*/*\", \"authorization\": \"Bearer made-up-two\"}, \"body\": \"\"}","timestamp":1799173116970}


        {"type":"execution_complete","execution_time":574,"timestamp":1799173116977}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"expectedRevision":1,"credentials":{"replace":[{"name":"token","source":{"value":"made-up-two","type":"inline"}}]}}'
    headers: {}
    method: PATCH
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault
  response:
    body:
      string: 'expectedRevision 1 does not match current revision 2

        '
    headers:
      content-length:
      - '53'
      content-type:
      - text/plain; charset=utf-8
      x-content-type-options:
      - nosniff
    status:
      code: 409
      message: Conflict
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22481/proxy/18080/credential-vault
  response:
    body:
      string: 'credential vault not found

        '
    headers:
      content-length:
      - '27'
      content-type:
      - text/plain; charset=utf-8
      x-content-type-options:
      - nosniff
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/572dd4f7-e3fe-4e2c-8385-3e7f4792c30c
  response:
    body:
      string: '{"id":"572dd4f7-e3fe-4e2c-8385-3e7f4792c30c","image":{"uri":"python:3.11"},"status":{"state":"Running","reason":"CONTAINER_RUNNING","message":"Sandbox
        container is running.","lastTransitionAt":"2027-01-05T18:17:43.234395Z"},"metadata":{"opensandbox-sdk-create":"c979bc25cfb3ed0ca44be5cc65e98fd1"},"entrypoint":["tail","-f","/dev/null"],"expiresAt":"2027-01-05T18:27:43.234395Z","createdAt":"2027-01-05T18:17:43.234395Z"}'
    headers:
      content-length:
      - '420'
      content-type:
      - application/json
      x-request-id:
      - fc7519b2137f40b1934e70a9a940a09f
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://server.invalid/v1/sandboxes/572dd4f7-e3fe-4e2c-8385-3e7f4792c30c
  response:
    body:
      string: ''
    headers:
      x-request-id:
      - 18ede26dc96b4db78c2a102fcbcba0f3
    status:
      code: 204
      message: No Content
version: 1
