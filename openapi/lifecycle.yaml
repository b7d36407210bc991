openapi: 3.1.0
info: {title: OpenSandbox lifecycle, version: 1.3.0, description: 'The server that keeps sandboxes, snapshots and templates.'}
servers: [{url: 'http://localhost:8080/v1'}]
security: [{ApiKey: []}]

paths:
  /sandboxes:
    get:
      operationId: list_sandboxes
      description: List one page of sandboxes.
      parameters:
        - &states {name: state, in: query, description: Any of these states., schema: &texts {type: array, items: {type: string}}}
        - &labels {name: metadata, in: query, description: 'Pairs that must all match, as a query string: a=1&b=2.', schema: {type: string}}
        - &page {name: page, in: query, schema: {type: integer, minimum: 1}}
        - &page_size {name: pageSize, in: query, schema: {type: integer, minimum: 1, maximum: 200}}
      responses:
        '200':
          description: The page.
          content: {application/json: {schema: {$ref: '#/components/schemas/PagedSandboxInfos'}}}
        default: &failure {$ref: 'common.yaml#/components/responses/Failure'}
    post:
      operationId: create_sandbox
      description: Start a sandbox from an image, a snapshot or a template.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateSandboxRequest'}}}
      responses:
        '202':
          description: The sandbox, which may not be ready yet.
          content: {application/json: {schema: {$ref: '#/components/schemas/SandboxCreateResponse'}}}
        default: *failure
  /sandboxes/{sandbox_id}:
    parameters: &sandbox [$ref: 'common.yaml#/components/parameters/SandboxId']
    get:
      operationId: get_sandbox
      description: Describe a sandbox.
      responses: &sandbox_info
        '200':
          description: The sandbox.
          content: {application/json: {schema: {$ref: '#/components/schemas/SandboxInfo'}}}
        default: *failure
    delete:
      operationId: delete_sandbox
      description: End a sandbox for good.
      responses: &no_content {'204': &done {$ref: 'common.yaml#/components/responses/Done'}, default: *failure}
  /sandboxes/{sandbox_id}/pause:
    parameters: *sandbox
    post:
      operationId: pause_sandbox
      description: Begin to pause a running sandbox.
      responses: &accepted {'202': *done, default: *failure}
  /sandboxes/{sandbox_id}/resume:
    parameters: *sandbox
    post:
      operationId: resume_sandbox
      description: Begin to resume a paused sandbox.
      responses: *accepted
  /sandboxes/{sandbox_id}/renew-expiration:
    parameters: *sandbox
    post:
      operationId: renew_sandbox
      description: Move the time at which a sandbox expires.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RenewSandboxRequest'}}}
      responses:
        '200':
          description: The new time.
          content: {application/json: {schema: {$ref: '#/components/schemas/SandboxRenewResponse'}}}
        default: *failure
  /sandboxes/{sandbox_id}/metadata:
    parameters: *sandbox
    patch:
      operationId: patch_metadata
      description: Set metadata keys, and remove those whose value is null.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, additionalProperties: {type: [string, 'null']}}}}
      responses: *sandbox_info
  /sandboxes/{sandbox_id}/endpoints/{port}:
    parameters: *sandbox
    get:
      operationId: get_endpoint
      description: Find the address at which a port of a sandbox can be reached.
      parameters:
        - {name: port, in: path, required: true, schema: &port {type: integer, minimum: 1, maximum: 65535}}
        - {name: use_server_proxy, in: query, description: Give an address on this server., schema: {type: boolean}}
        - {name: expires, in: query, description: Sign the address until this Unix time., schema: {type: string}}
      responses:
        '200':
          description: The address.
          headers: {OPEN-SANDBOX-ORIGIN: {schema: {type: string}, x-python-name: origin}}
          content: {application/json: {schema: {$ref: '#/components/schemas/SandboxEndpoint'}}}
        default: *failure

  /sandboxes/{sandbox_id}/snapshots:
    parameters: *sandbox
    post:
      operationId: create_snapshot
      description: Begin to take a snapshot of a sandbox.
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateSnapshotRequest'}}}
      responses:
        '202': &snapshot
          description: The snapshot.
          content: {application/json: {schema: {$ref: '#/components/schemas/SnapshotInfo'}}}
        default: *failure
  /snapshots:
    get:
      operationId: list_snapshots
      description: List one page of snapshots.
      parameters:
        - {name: sandboxId, in: query, schema: {type: string}}
        - {name: name, in: query, schema: {type: string}}
        - *states
        - *page
        - *page_size
      responses:
        '200':
          description: The page.
          content: {application/json: {schema: {$ref: '#/components/schemas/PagedSnapshotInfos'}}}
        default: *failure
  /snapshots/{snapshot_id}:
    parameters: [{name: snapshot_id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: get_snapshot
      description: Describe a snapshot.
      responses: {'200': *snapshot, default: *failure}
    delete:
      operationId: delete_snapshot
      description: Remove a snapshot.
      responses: *no_content

  /templates:
    post:
      operationId: create_template
      description: Begin to build a template from an image.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateTemplateRequest'}}}
      responses:
        '201': &template
          description: The template.
          content: {application/json: {schema: {$ref: '#/components/schemas/TemplateInfo'}}}
        default: *failure
    get:
      operationId: list_templates
      description: List one page of templates.
      parameters: [*labels, *page, *page_size]
      responses:
        '200':
          description: The page.
          content: {application/json: {schema: {$ref: '#/components/schemas/PagedTemplateInfos'}}}
        default: *failure
  /templates/{template_id}:
    parameters: [{name: template_id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: get_template
      description: Describe a template.
      responses: {'200': *template, default: *failure}
    delete:
      operationId: delete_template
      description: Remove a template.
      responses: *no_content

  /metrics/events:
    post:
      operationId: report_metrics
      description: Tell the server how long a client waited for a sandbox.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MetricsEvent'}}}
      responses: *no_content

  # A sandbox made from a template has no egress sidecar. These routes stand in for it.
  /sandboxes/{sandbox_id}/networkpolicy:
    parameters: *sandbox
    get:
      operationId: get_network_policy
      description: Read a sandbox's egress policy.
      responses: &policy {'200': {$ref: 'egress.yaml#/components/responses/Policy'}, default: *failure}
    put:
      operationId: put_network_policy
      description: Replace a sandbox's egress policy.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: 'egress.yaml#/components/schemas/NetworkPolicy'}}}
      responses: *policy
    patch:
      operationId: patch_network_policy
      description: Merge rules into a sandbox's egress policy.
      requestBody: {$ref: 'egress.yaml#/components/requestBodies/Rules'}
      responses: *policy
    delete:
      operationId: delete_network_rules
      description: Remove a sandbox's egress rules for some targets.
      requestBody: {$ref: 'egress.yaml#/components/requestBodies/Targets'}
      responses: *policy
  /sandboxes/{sandbox_id}/credential-vault:
    parameters: *sandbox
    post:
      operationId: sandbox_create_vault
      description: Set up a sandbox's credential vault.
      requestBody: {$ref: 'egress.yaml#/components/requestBodies/NewVault'}
      responses: {'201': &vault {$ref: 'egress.yaml#/components/responses/Vault'}, default: *failure}
    get:
      operationId: sandbox_get_vault
      description: Describe a sandbox's vault, without its secrets.
      responses: {'200': *vault, default: *failure}
    patch:
      operationId: sandbox_patch_vault
      description: Change a sandbox's credentials and bindings in one step.
      requestBody: {$ref: 'egress.yaml#/components/requestBodies/VaultPatch'}
      responses: {'200': *vault, default: *failure}
    delete:
      operationId: sandbox_delete_vault
      description: Remove a sandbox's vault.
      responses: *no_content
  /sandboxes/{sandbox_id}/credential-vault/bindings:
    parameters: *sandbox
    get:
      operationId: sandbox_list_bindings
      description: List the bindings in a sandbox's vault.
      responses: {'200': {$ref: 'egress.yaml#/components/responses/Bindings'}, default: *failure}
  /sandboxes/{sandbox_id}/credential-vault/bindings/{binding_name}:
    parameters: *sandbox
    get:
      operationId: sandbox_get_binding
      description: Describe one binding in a sandbox's vault.
      parameters: [$ref: 'egress.yaml#/components/parameters/BindingName']
      responses: {'200': {$ref: 'egress.yaml#/components/responses/Binding'}, default: *failure}
  /sandboxes/{sandbox_id}/credential-vault/credentials:
    parameters: *sandbox
    get:
      operationId: sandbox_list_credentials
      description: List the credentials in a sandbox's vault, without their values.
      responses: {'200': {$ref: 'egress.yaml#/components/responses/Credentials'}, default: *failure}
  /sandboxes/{sandbox_id}/credential-vault/credentials/{credential_name}:
    parameters: *sandbox
    get:
      operationId: sandbox_get_credential
      description: Describe one credential in a sandbox's vault, without its value.
      parameters: [$ref: 'egress.yaml#/components/parameters/CredentialName']
      responses: {'200': {$ref: 'egress.yaml#/components/responses/Credential'}, default: *failure}

components:
  securitySchemes:
    ApiKey: {type: apiKey, in: header, name: OPEN-SANDBOX-API-KEY}
  schemas:
    SandboxImageAuth:
      description: A login for a private image registry.
      type: object
      required: [username, password]
      properties:
        username: &text {type: string, pattern: '\S'}
        password: {<<: *text, format: password}
    SandboxImageSpec:
      description: A container image, with a login if its registry needs one.
      type: object
      required: [uri]
      properties:
        uri: {<<: *text, x-python-name: image, x-dump-by-name: true}
        auth: {$ref: '#/components/schemas/SandboxImageAuth'}
    PlatformSpec:
      description: The operating system and processor that a sandbox runs on.
      type: object
      required: [os, arch]
      properties:
        os: {type: string, enum: [linux, windows]}
        arch: {type: string, enum: [amd64, arm64]}
    CredentialProxyConfig:
      description: Switches on the proxy that adds vault credentials to outbound requests.
      type: object
      properties:
        enabled: {type: boolean, default: false}

    Host:
      description: A directory of the machine that runs the sandbox.
      type: object
      required: [path]
      properties:
        path: {type: string, pattern: '^(/|[A-Za-z]:[\\/])', x-message: must be an absolute path}
    PVC:
      description: A named volume, which is a claim on Kubernetes and a volume on Docker.
      type: object
      required: [claimName]
      properties:
        claimName: *text
        createIfNotExists: {type: boolean, default: true}
        deleteOnSandboxTermination: {type: boolean, default: false}
        storageClass: {type: string}
        storage: {type: string, description: 'The size of a new volume, such as 1Gi.'}
        accessModes: *texts
    OSSFS:
      description: An Alibaba Cloud OSS bucket, mounted with ossfs.
      type: object
      required: [bucket, endpoint, accessKeyId, accessKeySecret]
      properties:
        bucket: {type: string}
        endpoint: {type: string}
        version: {type: string, enum: ['1.0', '2.0'], default: '2.0'}
        options: *texts
        accessKeyId: {type: string, minLength: 1}
        accessKeySecret: {type: string, minLength: 1, format: password}
    Volume:
      description: Storage mounted in a sandbox, from exactly one of `host`, `pvc` and `ossfs`.
      type: object
      required: [name, mountPath]
      properties:
        name: *text
        host: {$ref: '#/components/schemas/Host'}
        pvc: {$ref: '#/components/schemas/PVC'}
        ossfs: {$ref: '#/components/schemas/OSSFS'}
        mountPath: {type: string, pattern: ^/, x-message: must be an absolute path}
        readOnly: {type: boolean, default: false}
        subPath: {type: string, description: Mount only this directory of the storage.}

    LifecycleHook:
      description: A program that runs in the sandbox, given as an argument list.
      type: object
      required: [command]
      properties:
        command: {<<: *texts, minItems: 1}
        timeoutSeconds: {type: integer}
    PeriodicLifecycleHook:
      description: A program that runs in the sandbox on a cron schedule.
      allOf:
        - {type: object, required: [name, schedule], properties: {name: *text, schedule: *text}}
        - $ref: '#/components/schemas/LifecycleHook'
    ActivityProbe:
      description: An HTTP route in the sandbox that is asked whether work is going on.
      type: object
      required: [port, path]
      properties:
        port: *port
        path:
          type: string
          maxLength: 512
          pattern: '^/(?![\s\S]*[\s\x00-\x1f\x7f])'
          x-message: must start with / and have at most 512 characters, with no spaces or control characters
        timeoutSeconds: {type: integer, minimum: 1, maximum: 10}
    IdlePolicy:
      description: Pauses a sandbox that is idle, and wakes it when it is called.
      type: object
      properties:
        idleTimeoutSeconds: {type: integer, minimum: 30, maximum: 86400}
        onIdle: {type: string, enum: [pause]}
        wakeOnAccess: {type: boolean, default: true}
        activeProbe: {$ref: '#/components/schemas/ActivityProbe'}
    RenewalPolicy:
      description: Extends the life of a sandbox that is in use.
      type: object
      required: [extendSeconds]
      properties:
        extendSeconds: {type: integer, minimum: 300, maximum: 86400}
    SandboxLifecycle:
      description: The hooks and policies of a sandbox.
      type: object
      properties:
        preStart: {$ref: '#/components/schemas/LifecycleHook'}
        periodic: {type: array, items: {$ref: '#/components/schemas/PeriodicLifecycleHook'}, x-omit-empty: true}
        idlePolicy: {$ref: '#/components/schemas/IdlePolicy'}
        renewalPolicy: {$ref: '#/components/schemas/RenewalPolicy'}

    CreateSandboxRequest:
      description: What a new sandbox is made of. It starts from one of `image`, `snapshot_id` and `template_id`.
      type: object
      properties:
        image: {$ref: '#/components/schemas/SandboxImageSpec'}
        snapshotId: {type: string}
        templateId: {type: string}
        platform: {$ref: '#/components/schemas/PlatformSpec'}
        timeout: {type: integer, description: Seconds until it expires. Without it the sandbox lives until it is deleted.}
        resourceLimits: &map {type: object, additionalProperties: {type: string}}
        resourceRequests: &filled_map {<<: *map, x-omit-empty: true}
        env: {<<: *filled_map, writeOnly: true}
        metadata: *filled_map
        lifecycle: {$ref: '#/components/schemas/SandboxLifecycle', x-omit-empty: true}
        entrypoint: *texts
        networkPolicy: {$ref: 'egress.yaml#/components/schemas/NetworkPolicy'}
        credentialProxy: {$ref: '#/components/schemas/CredentialProxyConfig'}
        secureAccess: {type: boolean, description: Make its endpoints ask for a token.}
        volumes: {type: array, items: {$ref: '#/components/schemas/Volume'}, x-omit-empty: true}
        extensions: *filled_map
    SandboxCreateResponse:
      description: A sandbox that was just asked for.
      type: object
      required: [id]
      properties:
        id: {type: string}
        platform: {$ref: '#/components/schemas/PlatformSpec'}
        extensions: *map
        status: {$ref: '#/components/schemas/SandboxStatus'}
        metadata: *map
        entrypoint: *texts
        expiresAt: &time {type: string, format: date-time, x-dump-by-name: true}
        createdAt: *time
    SandboxStatus:
      description: The state of a sandbox, and why it is in it.
      type: object
      required: [state]
      properties: &status
        state: {type: string}
        reason: {type: string}
        message: {type: string}
        lastTransitionAt: *time
    SandboxAllocation:
      description: The server-side pool that a sandbox was taken from.
      type: object
      required: [mode, poolRef, state]
      properties:
        mode: {type: string, enum: [pool]}
        poolRef: &name {type: string, x-dump-by-name: true}
        state: {type: string, enum: [allocated]}
    SandboxInfo:
      description: A sandbox as the server sees it.
      type: object
      required: [id, status, entrypoint, createdAt]
      properties:
        id: {type: string}
        status: {$ref: '#/components/schemas/SandboxStatus'}
        entrypoint: *texts
        expiresAt: {<<: *time, description: None if it lives until it is deleted.}
        createdAt: *time
        image: {$ref: '#/components/schemas/SandboxImageSpec'}
        snapshotId: *name
        platform: {$ref: '#/components/schemas/PlatformSpec'}
        allocation: {$ref: '#/components/schemas/SandboxAllocation'}
        metadata: *map
        extensions: *map
    RenewSandboxRequest: &expiry
      description: When a sandbox is to expire.
      type: object
      required: [expiresAt]
      properties: {expiresAt: *time}
    SandboxRenewResponse: {<<: *expiry, description: When a sandbox now expires.}
    SandboxEndpoint:
      description: The address of a sandbox's port.
      type: object
      required: [endpoint]
      properties:
        endpoint: {type: string, description: 'A host, perhaps with a port and a path, and with no scheme.'}
        headers: {<<: *map, default: {}, x-secret: true, description: Every request to the address must carry them.}
    PaginationInfo:
      description: Where a page lies in a listing. The first page is 1.
      type: object
      required: [page, pageSize, totalItems, totalPages, hasNextPage]
      properties:
        page: {type: integer}
        pageSize: &count {type: integer, x-dump-by-name: true}
        totalItems: *count
        totalPages: *count
        hasNextPage: {type: boolean, x-dump-by-name: true}
    PagedSandboxInfos:
      description: One page of sandboxes.
      type: object
      required: [items, pagination]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/SandboxInfo'}, x-python-name: sandbox_infos, x-dump-by-name: true}
        pagination: {$ref: '#/components/schemas/PaginationInfo'}

    CreateSnapshotRequest:
      description: What to call a snapshot, and how much of the sandbox it holds.
      type: object
      properties:
        name: {type: string}
        mode: &snapshot_mode {type: string, enum: [full, rootfsOnly]}
    SnapshotStatus:
      description: The state of a snapshot, and why it is in it.
      type: object
      required: [state]
      properties: *status
    SnapshotInfo:
      description: A snapshot as the server sees it.
      type: object
      required: [id, sandboxId, status, createdAt]
      properties:
        id: {type: string}
        sandboxId: *name
        name: {type: string}
        mode: {<<: *snapshot_mode, default: full}
        status: {$ref: '#/components/schemas/SnapshotStatus'}
        createdAt: *time
    PagedSnapshotInfos:
      description: One page of snapshots.
      type: object
      required: [items, pagination]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/SnapshotInfo'}, x-python-name: snapshot_infos, x-dump-by-name: true}
        pagination: {$ref: '#/components/schemas/PaginationInfo'}

    TemplateReadiness:
      description: How a template's build tells that the image has started.
      type: object
      properties:
        probe: {type: string}
        warmupSeconds: {type: integer}
    TemplateStatus:
      description: How far a template's build has come.
      type: object
      required: [phase]
      properties:
        phase: {type: string, description: 'Pending, Building, Succeeded or Failed.'}
        manifestRef: {type: string}
        message: {type: string}
    CreateTemplateRequest:
      description: The image to build a template from, and where the result goes.
      type: object
      required: [image, publish]
      properties:
        image: *text
        publish: {<<: *text, description: The object store location that takes the built files.}
        resourceLimits: *filled_map
        entrypoint: *texts
        env: *filled_map
        metadata: *filled_map
        readiness: {$ref: '#/components/schemas/TemplateReadiness'}
        format: {type: string, enum: [native, overlaybd]}
    TemplateInfo:
      description: A template as the server sees it.
      allOf:
        - $ref: '#/components/schemas/CreateTemplateRequest'
        - type: object
          required: [templateId, format, status, createdAt, updatedAt]
          properties:
            templateId: {type: string}
            status: {$ref: '#/components/schemas/TemplateStatus'}
            createdAt: *time
            updatedAt: *time
    PagedTemplateInfos:
      description: One page of templates.
      type: object
      required: [items, pagination]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/TemplateInfo'}, x-python-name: template_infos, x-dump-by-name: true}
        pagination: {$ref: '#/components/schemas/PaginationInfo'}

    MetricsEvent:
      description: A client's timing of one sandbox creation.
      type: object
      required: [eventType, createDurationMs, success]
      properties:
        eventType: {type: string, enum: [sandbox.create]}
        createDurationMs: {type: integer, minimum: 0}
        success: {type: boolean}
        sandboxId: {type: string}
        image: {type: string}
