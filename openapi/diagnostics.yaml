openapi: 3.1.0
info: {title: OpenSandbox diagnostics, version: 1.3.0, description: What the lifecycle server knows of a sandbox's runtime.}
servers: [{url: 'http://localhost:8080/v1'}]
security: [{ApiKey: []}]

paths:
  /sandboxes/{sandbox_id}/diagnostics/context:
    parameters: &sandbox [$ref: 'common.yaml#/components/parameters/SandboxId']
    get:
      operationId: get_context
      description: Name the container or pod behind a sandbox.
      responses:
        '200':
          description: The backend.
          content: {application/json: {schema: {$ref: '#/components/schemas/DiagnosticContext'}}}
        default: &failure {$ref: 'common.yaml#/components/responses/Failure'}
  /sandboxes/{sandbox_id}/diagnostics/events:
    parameters: *sandbox
    get: &events
      operationId: get_events
      description: Read the runtime's events for a sandbox.
      parameters: [{name: scope, in: query, required: true, schema: {type: string}}]
      responses:
        '200':
          description: The text, or where to fetch it.
          content: {application/json: {schema: {$ref: '#/components/schemas/DiagnosticContent'}}}
        default: *failure
  /sandboxes/{sandbox_id}/diagnostics/logs:
    parameters: *sandbox
    get: {<<: *events, operationId: get_logs, description: Read the runtime's logs for a sandbox.}

components:
  securitySchemes:
    ApiKey: {type: apiKey, in: header, name: OPEN-SANDBOX-API-KEY}
  schemas:
    DiagnosticContext:
      description: The kind of backend that runs a sandbox, and the sandbox's names there.
      type: object
      required: [sandboxId, backendType, backendIdentifiers]
      properties:
        sandboxId: {type: string}
        state: {type: string}
        backendType: {type: string}
        backendIdentifiers: {type: object, additionalProperties: {type: string}}
    DiagnosticContent:
      description: Logs or events, in `content` or behind `content_url`, as `delivery` says.
      type: object
      required: [sandboxId, kind, scope, delivery, contentType, truncated]
      properties:
        sandboxId: {type: string}
        kind: {type: string, enum: [logs, events]}
        scope: {type: string}
        delivery: {type: string, enum: [inline, url]}
        contentType: {type: string}
        truncated: {type: boolean}
        content: {type: string}
        contentUrl: {type: string}
        contentLength: {type: integer, description: In bytes.}
        expiresAt: {type: string, format: date-time, description: When the URL stops working.}
        warnings: {type: array, items: {type: string}}
