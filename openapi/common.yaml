openapi: 3.1.0
info: {title: Shared by the OpenSandbox APIs, version: 1.3.0}
paths: {}
components:
  responses:
    Done: {description: Done; the body is empty.}
    Failure:
      description: The request was refused or failed. A gateway may answer in another form.
      content: {application/json: {schema: {$ref: '#/components/schemas/ErrorResponse'}}}
  parameters:
    SandboxId: {name: sandbox_id, in: path, required: true, schema: {type: string}}
  schemas:
    ErrorResponse:
      description: Why a request failed.
      type: object
      required: [code, message]
      properties:
        code: {type: string}
        message: {type: string}
