import type { Api } from '../client/api';
import type { Output } from '../terminal/output';

export interface Context {
  api: Api;
  output: Output;
}

export const EXIT = { ok: 0, failed: 1, usage: 2, waiting: 3, timeout: 4 } as const;
