interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/templates?page=1&pageSize=200
  response:
    body:
      string: '{"code":"FSB::API_NOT_SUPPORTED","message":"Template management requires
        the kubernetes runtime."}'
    headers:
      content-length:
      - '98'
      content-type:
      - application/json
      x-request-id:
      - 3583e40990d14067ba56235f29ece38b
    status:
      code: 501
      message: Not Implemented
version: 1
