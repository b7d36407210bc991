openapi: 3.1.0
info: {title: OpenSandbox execd, version: 1.3.0, description: 'The daemon in each sandbox: commands, code, files and terminals.'}
servers: [{url: 'http://localhost:44772'}]
security: [{}, {AccessToken: []}]

paths:
  /ping:
    get:
      operationId: ping
      description: Check that the daemon answers.
      responses: &done
        '200': {$ref: 'common.yaml#/components/responses/Done'}
        default: &failure {$ref: 'common.yaml#/components/responses/Failure'}

  /command:
    post:
      operationId: run_command
      description: Run a command and stream its events.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunCommandRequest'}}}
      responses: &events
        '200':
          description: Events, each a line of bare JSON or a standard server-sent event.
          content: {text/event-stream: {schema: {$ref: '#/components/schemas/ServerStreamEvent'}}}
        default: *failure
    delete:
      operationId: interrupt_command
      description: Stop a running command.
      parameters: &id_query [{name: id, in: query, required: true, schema: {type: string}}]
      responses: *done
  /command/status/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: get_command_status
      description: Tell whether a command still runs, and how it ended.
      responses:
        '200':
          description: The status.
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandStatus'}}}
        default: *failure
  /command/{id}/logs:
    parameters: *id
    get:
      operationId: get_command_logs
      description: Read a background command's output from a cursor on.
      parameters: &cursor [{name: cursor, in: query, schema: {type: integer, minimum: 0}}]
      responses:
        '200':
          description: Both streams, merged. The bytes may end inside a character.
          headers: {EXECD-COMMANDS-TAIL-CURSOR: &next_cursor {description: The next cursor., schema: {type: integer}}}
          content: {text/plain: {schema: {type: string}}}
        default: *failure

  /session:
    post:
      operationId: create_session
      description: Open a bash session, which keeps its directory and variables between runs.
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateSessionRequest'}}}
      responses:
        '200': &session
          description: The session.
          content: {application/json: {schema: {$ref: '#/components/schemas/CreateSessionResponse'}}}
        default: *failure
  /session/{session_id}:
    parameters: &in_session [&session_id {name: session_id, in: path, required: true, schema: {type: string}}]
    delete:
      operationId: delete_session
      description: Close a bash session.
      responses: *done
  /session/{session_id}/run:
    parameters: *in_session
    post:
      operationId: run_in_session
      description: Run a command in a bash session and stream its events.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunInSessionRequest'}}}
      responses: *events

  /metrics:
    get:
      operationId: get_metrics
      description: Measure processor and memory use.
      responses:
        '200':
          description: One reading.
          content: {application/json: {schema: {$ref: '#/components/schemas/SandboxMetrics'}}}
        default: *failure
  /metrics/watch:
    get:
      operationId: watch_metrics
      description: Stream a reading every second, without end.
      responses:
        '200':
          description: The readings.
          content: {text/event-stream: {schema: {$ref: '#/components/schemas/SandboxMetrics'}}}
        default: *failure

  /code:
    post:
      operationId: run_code
      description: Run code in an interpreter and stream its events.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunCodeRequest'}}}
      responses: *events
    delete:
      operationId: interrupt_code
      description: Stop running code.
      parameters: *id_query
      responses: *done
  /code/context:
    post:
      operationId: create_context
      description: Start an interpreter that keeps its state between runs.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CodeContextRequest'}}}
      responses: &context
        '200':
          description: The context.
          content: {application/json: {schema: {$ref: '#/components/schemas/CodeContext'}}}
        default: *failure
  /code/contexts:
    parameters: [{name: language, in: query, required: true, schema: {type: string}}]
    get:
      operationId: list_contexts
      description: List the contexts of a language.
      responses:
        '200':
          description: The contexts.
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/CodeContext'}}}}
        default: *failure
    delete:
      operationId: delete_contexts
      description: End every context of a language.
      responses: *done
  /code/contexts/{context_id}:
    parameters: [{name: context_id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: get_context
      description: Describe a context.
      responses: *context
    delete:
      operationId: delete_context
      description: End a context.
      responses: *done

  /pty:
    post:
      operationId: create_pty
      description: Prepare a process that starts when a WebSocket attaches.
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/CreatePtyRequest'}}}
      responses: {'201': *session, default: *failure}
  /pty/{id}:
    parameters: *id
    get:
      operationId: get_pty
      description: Tell whether the process runs, and how much it has written.
      responses:
        '200':
          description: The status.
          content: {application/json: {schema: {$ref: '#/components/schemas/PtyStatus'}}}
        default: *failure
    delete:
      operationId: delete_pty
      description: Kill the process and forget it.
      responses: *done
  /pty/{id}/ws:
    parameters: *id
    get:
      operationId: attach_pty
      description: Attach a WebSocket, starting the process if it does not run.
      parameters:
        - {name: pty, in: query, description: 0 gives pipes in place of a terminal., schema: {type: integer}}
        - {name: since, in: query, description: Replay output from this offset., schema: {type: integer}}
        - {name: takeover, in: query, description: 1 evicts the socket that is attached., schema: {type: integer}}
        - {name: mode, in: query, description: '"viewer" watches without writing.', schema: {type: string}}
      responses:
        '101':
          description: >-
            A binary frame starts with 0 (stdin), 1 (stdout), 2 (stderr) or 3 (replay, then an 8-byte big-endian offset).
            A text frame is a JSON object whose type is connected, exit, error, resize, signal, ping or pong.
        default: *failure

  /files/info:
    get: &get_files_info
      operationId: get_files_info
      description: Describe some paths; one that is missing fails the call.
      parameters: &paths [{name: path, in: query, required: true, schema: &texts {type: array, items: {type: string}}}]
      responses:
        '200':
          description: The entries, by path.
          content: {application/json: {schema: {type: object, additionalProperties: {$ref: '#/components/schemas/EntryInfo'}}}}
        default: *failure
  /files:
    delete: &remove_files
      operationId: remove_files
      description: Delete files; one that is missing is skipped.
      parameters: *paths
      responses: *done
  /files/permissions:
    post: &chmod_files
      operationId: chmod_files
      description: Set the mode and ownership of each path.
      requestBody: &permissions
        required: true
        content: {application/json: {schema: {type: object, additionalProperties: {$ref: '#/components/schemas/Permission'}}}}
      responses: *done
  /files/mv:
    post: &rename_files
      operationId: rename_files
      description: Move files or directories to names that are free.
      requestBody:
        required: true
        content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/RenameFileItem'}}}}
      responses: *done
  /files/search:
    get: &search_files
      operationId: search_files
      description: Find the files under a directory whose names match a glob.
      parameters:
        - &path {name: path, in: query, required: true, schema: {type: string}}
        - {name: pattern, in: query, schema: {type: string}}
      responses: &entries
        '200':
          description: The entries.
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/EntryInfo'}}}}
        default: *failure
  /files/replace:
    post: &replace_content
      operationId: replace_content
      description: Replace a text wherever it occurs in each file.
      parameters: [{name: verbose, in: query, description: Answer with the counts., schema: {type: boolean}}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, additionalProperties: {$ref: '#/components/schemas/ReplaceItem'}}}}
      responses:
        '200':
          description: The counts by path, or no body without `verbose`.
          x-may-be-empty: true
          content: {application/json: {schema: {type: object, additionalProperties: {$ref: '#/components/schemas/ReplaceResult'}}}}
        default: *failure
  /files/upload:
    post: &upload_files
      operationId: upload_files
      description: Write files, making their directories as needed.
      requestBody:
        description: The pair of parts repeats for each file. Both parts need a file name, or execd does not see them.
        required: true
        content: {multipart/form-data: {schema: {$ref: '#/components/schemas/FileUpload'}}}
      responses: *done
  /files/download:
    get: &download_file
      operationId: download_file
      description: Read a file, a range of its bytes, or some of its lines.
      parameters:
        - *path
        - {name: offset, in: query, description: 'The first line, counted from 1.', schema: {type: integer, minimum: 1}}
        - {name: limit, in: query, description: How many lines., schema: {type: integer, minimum: 1}}
        - {name: Range, in: header, schema: {type: string}}
      responses:
        '200': &bytes
          description: The content.
          content: {application/octet-stream: {schema: {type: string, format: binary}}}
        '206': *bytes
        default: *failure
  /directories/list:
    get: &list_directory
      operationId: list_directory
      description: List a directory down to a depth.
      parameters: [*path, {name: depth, in: query, schema: {type: integer, minimum: 0}}]
      responses: *entries
  /directories:
    post: &make_dirs
      operationId: make_dirs
      description: Make directories, with their parents.
      requestBody: *permissions
      responses: *done
    delete: &remove_dirs
      operationId: remove_dirs
      description: Delete directories and all that they hold.
      parameters: *paths
      responses: *done

  /v1/isolated/capabilities:
    get:
      operationId: isolated_capabilities
      description: Tell what isolation this sandbox can give.
      responses:
        '200':
          description: The capabilities.
          content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedCapabilities'}}}
        default: *failure
  /v1/isolated/session:
    post:
      operationId: create_isolated_session
      description: Open a shell in namespaces of its own.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateIsolatedSessionRequest'}}}
      responses:
        '201':
          description: The session.
          content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedSessionInfo'}}}
        default: *failure
  /v1/isolated/sessions:
    get:
      operationId: list_isolated_sessions
      description: List the isolated sessions.
      responses:
        '200':
          description: The sessions.
          content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedSessionList'}}}
        default: *failure
  /v1/isolated/session/{session_id}:
    parameters: *in_session
    get:
      operationId: get_isolated_session
      description: Describe an isolated session.
      responses:
        '200':
          description: The session.
          content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedSessionState'}}}
        default: *failure
    delete:
      operationId: delete_isolated_session
      description: End an isolated session.
      responses: *done
  /v1/isolated/session/{session_id}/run:
    parameters: *in_session
    post:
      operationId: run_isolated
      description: Run shell code in an isolated session, streaming its events or leaving it in the background.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedRunRequest'}}}
      responses:
        <<: *events
        '202':
          description: The background run.
          content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedBackgroundRun'}}}
  /v1/isolated/session/{session_id}/runs/{run_id}:
    parameters: &in_run [*session_id, {name: run_id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: get_isolated_run
      description: Tell whether a background run goes on, and how it ended.
      responses:
        '200':
          description: The status.
          content: {application/json: {schema: {$ref: '#/components/schemas/IsolatedRunStatus'}}}
        default: *failure
  /v1/isolated/session/{session_id}/runs/{run_id}/logs:
    parameters: *in_run
    get:
      operationId: get_isolated_run_logs
      description: Read a background run's output from a cursor on.
      parameters: *cursor
      responses:
        '200':
          description: Both streams, merged.
          headers: {EXECD-ISOLATED-TAIL-CURSOR: *next_cursor}
          content: {text/plain: {schema: {type: string}}}
        default: *failure
  /v1/isolated/session/{session_id}/commit:
    parameters: *in_session
    post:
      operationId: commit_isolated_session
      description: Write an overlay's changes to the workspace, where `commit_supported` is true.
      responses: *done
  /v1/isolated/session/{session_id}/diff:
    parameters: *in_session
    get:
      operationId: diff_isolated_session
      description: Fetch an overlay's changes, where `diff_supported` is true.
      responses: {'200': *bytes, default: *failure}

  # The file routes again, as an isolated session sees the files.
  /v1/isolated/session/{session_id}/files/info:
    parameters: *in_session
    get: {<<: *get_files_info, operationId: isolated_get_files_info}
  /v1/isolated/session/{session_id}/files:
    parameters: *in_session
    delete: {<<: *remove_files, operationId: isolated_remove_files}
  /v1/isolated/session/{session_id}/files/permissions:
    parameters: *in_session
    post: {<<: *chmod_files, operationId: isolated_chmod_files}
  /v1/isolated/session/{session_id}/files/mv:
    parameters: *in_session
    post: {<<: *rename_files, operationId: isolated_rename_files}
  /v1/isolated/session/{session_id}/files/search:
    parameters: *in_session
    get: {<<: *search_files, operationId: isolated_search_files}
  /v1/isolated/session/{session_id}/files/replace:
    parameters: *in_session
    post: {<<: *replace_content, operationId: isolated_replace_content}
  /v1/isolated/session/{session_id}/files/upload:
    parameters: *in_session
    post: {<<: *upload_files, operationId: isolated_upload_files}
  /v1/isolated/session/{session_id}/files/download:
    parameters: *in_session
    get: {<<: *download_file, operationId: isolated_download_file}
  /v1/isolated/session/{session_id}/directories/list:
    parameters: *in_session
    get: {<<: *list_directory, operationId: isolated_list_directory}
  /v1/isolated/session/{session_id}/directories:
    parameters: *in_session
    post: {<<: *make_dirs, operationId: isolated_make_dirs}
    delete: {<<: *remove_dirs, operationId: isolated_remove_dirs}

  # The file routes again, with the rights of a user and group.
  /v1/filesystem/{uid}/{gid}/files/info:
    parameters: &identity
      - {name: uid, in: path, required: true, schema: &unix_id {type: integer, minimum: 0}}
      - {name: gid, in: path, required: true, schema: *unix_id}
    get: {<<: *get_files_info, operationId: identity_get_files_info}
  /v1/filesystem/{uid}/{gid}/files:
    parameters: *identity
    delete: {<<: *remove_files, operationId: identity_remove_files}
  /v1/filesystem/{uid}/{gid}/files/permissions:
    parameters: *identity
    post: {<<: *chmod_files, operationId: identity_chmod_files}
  /v1/filesystem/{uid}/{gid}/files/mv:
    parameters: *identity
    post: {<<: *rename_files, operationId: identity_rename_files}
  /v1/filesystem/{uid}/{gid}/files/search:
    parameters: *identity
    get: {<<: *search_files, operationId: identity_search_files}
  /v1/filesystem/{uid}/{gid}/files/replace:
    parameters: *identity
    post: {<<: *replace_content, operationId: identity_replace_content}
  /v1/filesystem/{uid}/{gid}/files/upload:
    parameters: *identity
    post: {<<: *upload_files, operationId: identity_upload_files}
  /v1/filesystem/{uid}/{gid}/files/download:
    parameters: *identity
    get: {<<: *download_file, operationId: identity_download_file}
  /v1/filesystem/{uid}/{gid}/directories/list:
    parameters: *identity
    get: {<<: *list_directory, operationId: identity_list_directory}
  /v1/filesystem/{uid}/{gid}/directories:
    parameters: *identity
    post: {<<: *make_dirs, operationId: identity_make_dirs}
    delete: {<<: *remove_dirs, operationId: identity_remove_dirs}

components:
  securitySchemes:
    AccessToken: {type: apiKey, in: header, name: X-EXECD-ACCESS-TOKEN}
  schemas:
    RunCommandRequest:
      description: A command, as shell text or as an argument list.
      type: object
      properties:
        command: {type: string}
        argv: {<<: *texts, description: Runs without a shell. An older execd refuses it.}
        cwd: {type: string}
        background: {type: boolean}
        timeout: &millis {type: integer, description: In milliseconds.}
        uid: *unix_id
        gid: *unix_id
        envs: &envs {type: object, additionalProperties: {type: string}, writeOnly: true}
    CommandStatus:
      description: Whether a command still runs, and how it ended.
      type: object
      properties:
        id: {type: string}
        content: {type: string, description: The command's text.}
        running: {type: boolean}
        exit_code: {type: integer}
        error: {type: string}
        started_at: &time {type: string, format: date-time}
        finished_at: *time
    ServerStreamEvent:
      description: One event of a running command or piece of code.
      type: object
      properties:
        type:
          type: string
          enum: [init, status, error, stdout, stderr, result, execution_complete, execution_count, ping]
        text: {type: string, description: 'Output, or the id of the run in an init event.'}
        execution_count: {type: integer}
        execution_time: *millis
        exit_code: {type: integer}
        timestamp: &unix_millis {type: integer, description: Unix time in milliseconds.}
        results: {type: object, description: A value in each of its MIME types.}
        error: {$ref: '#/components/schemas/ServerStreamError'}
    ServerStreamError:
      description: An exception in code, or a command's failure with its exit code in `evalue`.
      type: object
      properties:
        ename: {type: string}
        evalue: {type: string}
        traceback: *texts
        exit_code: {type: integer}
    CreateSessionRequest:
      description: Where a bash session starts.
      type: object
      properties:
        cwd: {type: string}
    CreateSessionResponse:
      description: The id of a new bash or PTY session.
      type: object
      required: [session_id]
      properties:
        session_id: {type: string}
    RunInSessionRequest:
      description: A command for a bash session.
      type: object
      required: [command]
      properties:
        command: {type: string}
        cwd: {type: string}
        timeout: *millis
    SandboxMetrics:
      description: Processor and memory use at one moment.
      type: object
      required: [cpu_count, cpu_used_pct, mem_total_mib, mem_used_mib, timestamp]
      properties:
        cpu_count: {type: number}
        cpu_used_pct: {type: number, x-python-name: cpu_used_percentage, x-dump-by-name: true}
        mem_total_mib: {type: number, x-python-name: memory_total_in_mib, x-dump-by-name: true}
        mem_used_mib: {type: number, x-python-name: memory_used_in_mib, x-dump-by-name: true}
        timestamp: *unix_millis

    CodeContextRequest:
      description: The language of a new context, and where it starts.
      type: object
      properties:
        language: {type: string}
        cwd: {type: string}
    CodeContext:
      description: An interpreter that keeps its state between runs. With no id, it is the language's default one.
      type: object
      required: [language]
      properties:
        id: {type: string}
        language: {type: string, pattern: '\S'}
    RunCodeRequest:
      description: Code, and the context to run it in.
      type: object
      required: [code]
      properties:
        code: {type: string}
        context: {$ref: '#/components/schemas/CodeContext'}

    CreatePtyRequest:
      description: The shell text to run, which by default is an interactive shell.
      type: object
      properties:
        cwd: {type: string}
        command: {type: string}
    PtyStatus:
      description: Whether a PTY session's process runs, and how many bytes it has written.
      type: object
      required: [session_id, running, output_offset]
      properties:
        session_id: {type: string}
        running: {type: boolean}
        output_offset: {type: integer}

    EntryInfo:
      description: A file, directory or link.
      type: object
      required: [path, mode, owner, group, size, modified_at, created_at]
      properties:
        path: {type: string}
        type: {type: string, description: 'One of file, directory, symlink and other.', x-python-name: entry_type}
        mode: &mode {type: integer, description: 'Octal digits written as a decimal number, such as 644.'}
        owner: {type: string}
        group: {type: string}
        size: {type: integer}
        modified_at: *time
        created_at: *time
    Permission:
      description: A mode and ownership to set.
      type: object
      properties:
        owner: {type: string}
        group: {type: string}
        mode: *mode
    FileMetadata:
      description: Where an uploaded file goes, and its mode and ownership.
      allOf:
        - {type: object, required: [path], properties: {path: {type: string}}}
        - $ref: '#/components/schemas/Permission'
    FileUpload:
      description: One file of an upload.
      type: object
      required: [metadata, file]
      properties:
        metadata: {$ref: '#/components/schemas/FileMetadata'}
        file: {type: string, format: binary}
    RenameFileItem:
      description: One move.
      type: object
      required: [src, dest]
      properties:
        src: {type: string}
        dest: {type: string}
    ReplaceItem:
      description: A text, and what takes its place.
      type: object
      required: [old, new]
      properties:
        old: {type: string, minLength: 1}
        new: {type: string}
    ReplaceResult:
      description: How many places in a file were changed.
      type: object
      required: [replacedCount]
      properties:
        replacedCount: {type: integer}

    IsolatedWorkspaceSpec:
      description: The directory that an isolated session works in.
      type: object
      required: [path]
      properties: &mount
        path: {type: string}
        mode: {type: string, description: 'One of rw, overlay and ro.'}
    IsolatedOverlaySpec:
      description: A directory mounted in an isolated session.
      type: object
      required: [path]
      properties:
        <<: *mount
        persist: {type: boolean, description: Keep an overlay's writes on disk and not in memory.}
    EnvPassthroughSpec:
      description: The sandbox's variables that an isolated session is allowed, or denied.
      type: object
      properties:
        mode: {type: string, default: deny, description: Either allow or deny.}
        keys: {<<: *texts, default: []}
    BindMount:
      description: A path of the sandbox, shown in an isolated session.
      type: object
      required: [source]
      properties:
        source: {type: string}
        dest: {type: string, description: By default the same as `source`.}
        readonly: {type: boolean}
    CreateIsolatedSessionRequest:
      description: What an isolated session sees, and whom it runs as.
      type: object
      properties:
        workspace: {$ref: '#/components/schemas/IsolatedWorkspaceSpec'}
        overlays: {type: array, items: {$ref: '#/components/schemas/IsolatedOverlaySpec'}}
        profile: {type: string, description: Either strict or balanced.}
        extra_writable: *texts
        binds: {type: array, items: {$ref: '#/components/schemas/BindMount'}}
        share_net: {type: boolean}
        env_passthrough: {$ref: '#/components/schemas/EnvPassthroughSpec'}
        uid: {type: integer}
        gid: {type: integer}
        uid_mode: {type: string, description: Either setpriv or userns.}
        idle_timeout_seconds: {type: integer}
    IsolatedSessionInfo:
      description: An isolated session's id, and its settings where the server tells them.
      allOf:
        - {type: object, required: [session_id], properties: {session_id: {type: string}, created_at: *time}}
        - $ref: '#/components/schemas/CreateIsolatedSessionRequest'
    IsolatedSessionState:
      description: An isolated session's status and settings.
      allOf:
        - type: object
          required: [status]
          properties: &activity
            status: {type: string, description: 'One of active, dead and destroyed.'}
            created_at: *time
            last_run_at: *time
            idle_remaining_seconds: {type: integer}
        - $ref: '#/components/schemas/CreateIsolatedSessionRequest'
    IsolatedSessionSummary:
      description: An isolated session in a listing.
      type: object
      required: [session_id, status, created_at, last_run_at]
      properties:
        <<: *activity
        session_id: {type: string}
    IsolatedSessionList:
      description: The isolated sessions of a sandbox.
      type: object
      required: [sessions]
      properties:
        sessions: {type: array, items: {$ref: '#/components/schemas/IsolatedSessionSummary'}}
    IsolatedRunRequest:
      description: Shell code for an isolated session.
      type: object
      required: [code]
      properties:
        code: {type: string}
        envs: *envs
        timeout_seconds: {type: integer, minimum: 0}
        background: {type: boolean}
    IsolatedBackgroundRun:
      description: A run that was left in the background.
      type: object
      required: [session_id, run_id]
      properties: &run
        session_id: {type: string}
        run_id: {type: string}
        started_at: *time
    IsolatedRunStatus:
      description: Whether a background run goes on, and how it ended.
      type: object
      required: [session_id, run_id, running]
      properties:
        <<: *run
        running: {type: boolean}
        exit_code: {type: integer}
        error: {type: string}
        finished_at: *time
    HardeningLayerState:
      description: Whether one of execd's protections is in force.
      type: object
      properties:
        state: {type: string, description: 'One of active, disabled, degraded and unsupported.'}
        message: {type: string}
    HardeningStatus:
      description: The protections that execd applies to the code it runs.
      type: object
      properties:
        init_mode: {type: string, description: 'One of pid1, subreaper and none.'}
        signal_shield: &flag {type: boolean, default: false}
        cap_drop: &layer {$ref: '#/components/schemas/HardeningLayerState'}
        seccomp: *layer
        landlock: *layer
        ebpf: *layer
    IsolatedCapabilities:
      description: What isolation a sandbox can give.
      type: object
      properties:
        available: *flag
        isolator: {type: string}
        version: {type: string}
        message: {type: string}
        setpriv_available: *flag
        userns_available: *flag
        setpriv_net_available: {type: boolean}
        userns_net_available: {type: boolean}
        commit_supported: *flag
        diff_supported: *flag
        hardening: {$ref: '#/components/schemas/HardeningStatus'}
