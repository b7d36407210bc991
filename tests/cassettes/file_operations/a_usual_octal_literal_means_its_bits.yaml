interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://server.invalid/v1/sandboxes/9cf8a2e1-5fea-4c9f-b39f-27cbc927affb/endpoints/44772?use_server_proxy=false
  response:
    body:
      string: '{"endpoint":"127.0.0.1:22730/proxy/44772"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
      x-request-id:
      - 83424f561b514034b23a8d556c591315
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:22730/ping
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
      application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/400\",\"mode\":400}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/444\",\"mode\":444}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/500\",\"mode\":500}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/555\",\"mode\":555}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/600\",\"mode\":600}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/640\",\"mode\":640}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/644\",\"mode\":644}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/660\",\"mode\":660}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/664\",\"mode\":664}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/666\",\"mode\":666}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/700\",\"mode\":700}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/750\",\"mode\":750}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/755\",\"mode\":755}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies\r\nContent-Disposition:
      form-data; name=\"metadata\"; filename=\"metadata\"\r\nContent-Type: application/json\r\n\r\n{\"path\":\"/tmp/tc00967df2d75/775\",\"mode\":775}\r\n--varies\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"file\"\r\nContent-Type: application/octet-stream\r\n\r\nx\r\n--varies--\r\n"
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/files/upload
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
    body: '{"command":"stat -c %a /tmp/tc00967df2d75/*"}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:22730/command
  response:
    body:
      string: '{"type":"init","text":"165f0a93f0224f718e34817f9da5b84e","timestamp":1799173129021}


        {"type":"ping","text":"pong","timestamp":1799173129023}


        {"type":"stdout","text":"400","timestamp":1799173129057}


        {"type":"stdout","text":"444","timestamp":1799173129058}


        {"type":"stdout","text":"500","timestamp":1799173129059}


        {"type":"stdout","text":"555","timestamp":1799173129059}


        {"type":"stdout","text":"600","timestamp":1799173129059}


        {"type":"stdout","text":"640","timestamp":1799173129059}


        {"type":"stdout","text":"644","timestamp":1799173129060}


        {"type":"stdout","text":"660","timestamp":1799173129060}


        {"type":"stdout","text":"664","timestamp":1799173129060}


        {"type":"stdout","text":"666","timestamp":1799173129060}


        {"type":"stdout","text":"700","timestamp":1799173129060}


        {"type":"stdout","text":"750","timestamp":1799173129061}


        {"type":"stdout","text":"755","timestamp":1799173129061}


        {"type":"stdout","text":"775","timestamp":1799173129061}


        {"type":"execution_complete","execution_time":52,"timestamp":1799173129061}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  shared: 9cf8a2e1-5fea-4c9f-b39f-27cbc927affb
  unique: tc00967df2d75
version: 1
