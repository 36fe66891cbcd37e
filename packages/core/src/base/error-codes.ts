/** Every code that an error can have, by where it is seen. Released codes never change. */
export const ERROR_CODES = {
  /** The API refuses a request. */
  request: [
    'invalid',
    'unauthorized',
    'forbidden',
    'not_found',
    'conflict',
    'stale_approval',
    'terminal_state',
    'too_large',
    'rate_limited',
    'internal',
  ],
  /** A plan stops for a reason in its own work. */
  plan: [
    'checks_failed',
    'child_failed',
    'command_failed',
    'protected_path',
    'revision_declined',
    'setup_failed',
    'sql_failed',
    'unusable_change',
  ],
  /** A plan stops because of a model, an outside agent or an MCP server. */
  actor: [
    'agent_exited',
    'agent_failed',
    'agent_garbled',
    'agent_hung',
    'agent_limit',
    'agent_not_signed_in',
    'agent_setting',
    'agent_silent',
    'agent_stopped',
    'api_key_refused',
    'context_too_long',
    'mcp_unavailable',
    'mcp_unknown_tool',
    'missing_api_key',
    'model_refused',
    'model_unavailable',
    'no_credit',
    'no_tool_calls',
  ],
  /** A plan stops because a resource cannot be read, or will not take the change. */
  resource: [
    'apply_failed',
    'base_gone',
    'branch_taken',
    'checkout_busy',
    'dirty_checkout',
    'dirty_folder',
    'drift',
    'host_refused',
    'partly_applied',
    'push_rejected',
    'resource_unavailable',
    'tree_too_large',
    'unchecked',
    'unreadable',
    'unsupported_repository',
  ],
  /** A plan stops because of the machine that its worker runs on. */
  worker: [
    'crash_loop',
    'missing_filter',
    'missing_image',
    'missing_program',
    'missing_secret',
    'missing_secret_key',
    'mount_refused',
    'no_database',
    'no_database_server',
    'no_isolation',
    'program_not_installed',
    'unsupported_git',
    'worker_error',
  ],
  /** The CLI or the launcher cannot go on. */
  command: [
    'already_running',
    'bad_response',
    'database_newer',
    'database_unreachable',
    'failed',
    'port_unavailable',
    'start_failed',
    'timeout',
    'unreachable',
    'usage',
  ],
  /** The worker catches it, to let go of the plan or to tell the actor what it did wrong. */
  caught: [
    'apply_held',
    'bad_call',
    'bad_decision',
    'bad_pattern',
    'bad_sql',
    'bad_write',
    'fenced',
  ],
} as const;

export type ErrorCode = (typeof ERROR_CODES)[keyof typeof ERROR_CODES][number];

/** The HTTP status of a refusal. Any other code that reaches a route is sent as a conflict. */
export const ERROR_STATUS = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  stale_approval: 409,
  terminal_state: 409,
  too_large: 413,
  rate_limited: 429,
} as const satisfies Partial<Record<ErrorCode, number>>;

/** The code of the refusal that a worker gets once its lease has passed to another. */
export const FENCED = 'fenced';
