openapi: 3.1.0
info: {title: OpenSandbox egress, version: 1.3.0, description: The sidecar that filters a sandbox's outbound traffic.}
servers: [{url: 'http://localhost:18080'}]

paths:
  /policy:
    get:
      operationId: get_policy
      description: Read the egress policy in force.
      responses: &policy
        '200': {$ref: '#/components/responses/Policy'}
        default: &failure {$ref: 'common.yaml#/components/responses/Failure'}
    patch:
      operationId: patch_policy
      description: Merge rules into the policy.
      parameters: &drop
        - {name: dropEstablished, in: query, description: Also cut open connections that the new policy denies., schema: {type: boolean}}
      requestBody: {$ref: '#/components/requestBodies/Rules'}
      responses: *policy
    delete:
      operationId: delete_rules
      description: Remove the rules for some targets.
      parameters: *drop
      requestBody: {$ref: '#/components/requestBodies/Targets'}
      responses: *policy
  /credential-vault:
    post:
      operationId: create_vault
      description: Set up the credential vault.
      requestBody: {$ref: '#/components/requestBodies/NewVault'}
      responses: {'201': {$ref: '#/components/responses/Vault'}, default: *failure}
    get:
      operationId: get_vault
      description: Describe the vault, without its secrets.
      responses: &vault {'200': {$ref: '#/components/responses/Vault'}, default: *failure}
    patch:
      operationId: patch_vault
      description: Change credentials and bindings in one step.
      requestBody: {$ref: '#/components/requestBodies/VaultPatch'}
      responses: *vault
    delete:
      operationId: delete_vault
      description: Remove the vault and all that it holds.
      responses: {'204': {$ref: 'common.yaml#/components/responses/Done'}, default: *failure}
  /credential-vault/bindings:
    get:
      operationId: list_bindings
      description: List the vault's bindings.
      responses: {'200': {$ref: '#/components/responses/Bindings'}, default: *failure}
  /credential-vault/bindings/{binding_name}:
    get:
      operationId: get_binding
      description: Describe one binding.
      parameters: [$ref: '#/components/parameters/BindingName']
      responses: {'200': {$ref: '#/components/responses/Binding'}, default: *failure}
  /credential-vault/credentials:
    get:
      operationId: list_credentials
      description: List the vault's credentials, without their values.
      responses: {'200': {$ref: '#/components/responses/Credentials'}, default: *failure}
  /credential-vault/credentials/{credential_name}:
    get:
      operationId: get_credential
      description: Describe one credential, without its value.
      parameters: [$ref: '#/components/parameters/CredentialName']
      responses: {'200': {$ref: '#/components/responses/Credential'}, default: *failure}

components:
  parameters:
    BindingName: {name: binding_name, in: path, required: true, schema: {type: string}}
    CredentialName: {name: credential_name, in: path, required: true, schema: {type: string}}
  requestBodies:
    Rules:
      required: true
      content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/NetworkRule'}}}}
    Targets:
      required: true
      content: {application/json: {schema: &texts {type: array, items: {type: string}}}}
    NewVault:
      required: true
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialVaultCreateRequest'}}}
    VaultPatch:
      required: true
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialVaultPatchRequest'}}}
  responses:
    Policy:
      description: The policy now in force.
      content: {application/json: {schema: {$ref: '#/components/schemas/PolicyStatus'}}}
    Vault:
      description: The vault as it now stands.
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialVaultState'}}}
    Bindings:
      description: The bindings.
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialBindingListResponse'}}}
    Binding:
      description: The binding.
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialBindingMetadata'}}}
    Credentials:
      description: The credentials.
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialListResponse'}}}
    Credential:
      description: The credential.
      content: {application/json: {schema: {$ref: '#/components/schemas/CredentialMetadata'}}}

  schemas:
    NetworkRule:
      description: Allows or denies outbound traffic to a target, to some ports, or to both.
      type: object
      required: [action]
      properties:
        action: {type: string, enum: [allow, deny]}
        target: {type: string, description: 'A domain, a wildcard domain, an IP address or a CIDR block.'}
        ports:
          description: TCP ports. They cannot be combined with a domain.
          type: array
          items: {type: integer, minimum: 1, maximum: 65535}
          minItems: 1
          maxItems: 256
          uniqueItems: true
    NetworkPolicy:
      description: Rules for outbound traffic, and what happens when none of them matches.
      type: object
      properties:
        defaultAction: {type: [string, 'null'], enum: [allow, deny, null], default: deny}
        egress: {type: array, items: {$ref: '#/components/schemas/NetworkRule'}}
    PolicyStatus:
      description: A policy and how it is enforced.
      type: object
      properties:
        status: {type: string}
        mode: {type: string}
        enforcementMode: {type: string}
        reason: {type: string}
        policy: {$ref: '#/components/schemas/NetworkPolicy'}
        droppedEstablished: {type: integer, description: How many open connections were cut.}

    InlineCredentialSource:
      description: A secret given as it is.
      type: object
      required: [type, value]
      properties:
        value: {type: string, minLength: 1, writeOnly: true}
        type: {type: string, enum: [inline], default: inline}
    ExchangeCredentialSource:
      description: A secret that the sidecar obtains from a token exchange service.
      type: object
      required: [type, endpoint]
      properties:
        type: {type: string, enum: [exchange], default: exchange}
        endpoint: &text {type: string, pattern: '\S'}
    Credential:
      description: A named secret that code in the sandbox never sees.
      type: object
      required: [name, source]
      properties:
        name: *text
        source:
          oneOf:
            - $ref: '#/components/schemas/InlineCredentialSource'
            - $ref: '#/components/schemas/ExchangeCredentialSource'
    CredentialMatch:
      description: The outbound requests that a binding applies to.
      type: object
      required: [hosts]
      properties:
        schemes: {type: array, items: {type: string, enum: [https, http]}}
        ports: {type: array, items: {type: integer}, deprecated: true, description: 'Deprecated: the scheme decides the port.'}
        hosts: {type: array, items: *text, minItems: 1}
        methods: *texts
        paths: *texts
    CustomHeaderEntry:
      description: A header whose value is a credential.
      type: object
      required: [name, credential]
      properties:
        name: {type: string}
        credential: {type: string}
    CredentialSubstitution:
      description: A placeholder that is swapped for a credential in some parts of a request.
      type: object
      required: [credential, placeholder, in]
      properties:
        credential: {type: string}
        placeholder: {type: string}
        in: {type: array, items: {type: string, enum: [path, query, header, body]}}
    CredentialAuth:
      description: How a credential enters a request. With no `type`, it only names an exchange credential.
      type: object
      properties:
        type: {type: string, enum: [bearer, basic, apiKey, customHeaders, passthrough]}
        credential: {type: string}
        name: {type: string, description: The header that carries an API key.}
        headers: {type: array, items: {$ref: '#/components/schemas/CustomHeaderEntry'}}
        substitutions: {type: array, items: {$ref: '#/components/schemas/CredentialSubstitution'}}
    CredentialBinding:
      description: Adds credentials to the requests that match.
      type: object
      required: [name, match, auth]
      properties:
        name: *text
        match: {$ref: '#/components/schemas/CredentialMatch'}
        auth: {$ref: '#/components/schemas/CredentialAuth'}
    CredentialVaultCreateRequest:
      description: The first contents of a vault.
      type: object
      required: [credentials, bindings]
      properties:
        credentials: &credentials {type: array, items: {$ref: '#/components/schemas/Credential'}}
        bindings: &bindings {type: array, items: {$ref: '#/components/schemas/CredentialBinding'}}
    CredentialMutationSet:
      description: Credentials to add or replace, and names to delete.
      type: object
      properties: {add: *credentials, replace: *credentials, delete: *texts}
    CredentialBindingMutationSet:
      description: Bindings to add or replace, and names to delete.
      type: object
      properties: {add: *bindings, replace: *bindings, delete: *texts}
    CredentialVaultPatchRequest:
      description: Changes to a vault.
      type: object
      properties:
        expectedRevision: {type: integer, description: Refuse the change if the vault is at another revision.}
        credentials: {$ref: '#/components/schemas/CredentialMutationSet'}
        bindings: {$ref: '#/components/schemas/CredentialBindingMutationSet'}

    CredentialMetadata:
      description: A stored credential, less its value.
      type: object
      required: [name, sourceType, revision]
      properties:
        name: {type: string}
        sourceType: {type: string}
        revision: {type: integer}
    CredentialAuthMetadata:
      description: How a stored binding authenticates.
      type: object
      properties:
        type: {type: string}
        name: {type: string}
        credential: {type: string}
    CredentialBindingMetadata:
      description: A stored binding.
      type: object
      required: [name, revision]
      properties:
        name: {type: string}
        revision: {type: integer}
        match: {$ref: '#/components/schemas/CredentialMatch'}
        auth: {$ref: '#/components/schemas/CredentialAuthMetadata'}
    CredentialListResponse:
      description: The credentials at one revision of the vault.
      type: object
      required: [revision, credentials]
      properties:
        revision: {type: integer}
        credentials: {type: array, items: {$ref: '#/components/schemas/CredentialMetadata'}}
    CredentialBindingListResponse:
      description: The bindings at one revision of the vault.
      type: object
      required: [revision, bindings]
      properties:
        revision: {type: integer}
        bindings: {type: array, items: {$ref: '#/components/schemas/CredentialBindingMetadata'}}
    CredentialVaultState:
      description: The credentials and bindings at one revision of the vault.
      allOf:
        - $ref: '#/components/schemas/CredentialListResponse'
        - $ref: '#/components/schemas/CredentialBindingListResponse'
