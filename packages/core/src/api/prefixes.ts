// Apart from the routes, so that a client can use these without building every schema.

export const API_PREFIX = '/api/v1';
export const ENTRY_PREFIX = '/api/auth';
