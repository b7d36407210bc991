interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/5a9a942c-7c2b-4838-b5e2-bf0703f957ac/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22516/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - e81c7f65ea53423e81b9654e0bcc25b5
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22516/ping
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
    uri: http://server.invalid/v1/sandboxes/5a9a942c-7c2b-4838-b5e2-bf0703f957ac/endpoints/8000?use_server_proxy=false&expires=1799173999
  response:
    body:
      string: '{"code":"SANDBOX::API_NOT_SUPPORTED","message":"Signed routes (expires
        parameter) are not supported when runtime.type=''docker''. Use the Kubernetes
        runtime for signed routes."}'
    headers:
      content-length:
      - '175'
      content-type:
      - application/json
      x-request-id:
      - 1a2545f5d0a14a8b9a572b5761759b50
    status:
      code: 400
      message: Bad Request
metadata:
  expires: 1799173999
  shared: 5a9a942c-7c2b-4838-b5e2-bf0703f957ac
version: 1
