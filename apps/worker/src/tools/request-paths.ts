import type { WriteLimits } from '@coppice/core/base';
import { findWriteViolation, listSome } from '@coppice/core/base';
import { globsSchema } from '@coppice/core/definitions';
import type { ToolCall } from '@coppice/core/plan';
import { z } from 'zod';
import { describeWriteViolation } from '../workspace/write-policy';
import type { Tool } from './tool';
import { badCall, defineTool } from './tool';

export const REQUEST_PATHS = 'request_paths';

const input = z.object({ paths: globsSchema, reason: z.string().trim().min(1).max(2000) });

function isAllowed(limits: WriteLimits, path: string): boolean {
  return limits.writes.at(-1)?.includes(path) || !findWriteViolation(limits, [path]);
}

/** `outer` are the plan's own limits, which no step can widen. */
export const requestPaths = (outer: WriteLimits): Tool =>
  defineTool({
    name: REQUEST_PATHS,
    description: 'Ask to write more paths.',
    input,
    mayWait: () => true,
    async run({ paths, reason }, { inbox, hash, limits }) {
      if (!limits) throw badCall('Nothing can be written here.');
      if (paths.length === 0) throw badCall('Name the paths that you need to write.');
      const violation = findWriteViolation(outer, paths);
      if (violation)
        throw badCall(`${describeWriteViolation(violation, outer)} That cannot be granted.`);
      const missing = paths.filter((path) => !isAllowed(limits, path));
      if (missing.length === 0)
        return { kind: 'result', output: `You may write ${listSome(paths, 20)}.` };
      const refusal = inbox.replyTo(hash);
      if (refusal && !refusal.approved)
        throw badCall(`A reviewer declined: ${refusal.text}\nGo on without them.`);
      return { kind: 'needs_paths', paths: missing, reason, hash };
    },
  });

export function pathsRequestedBy(call: ToolCall | null): string[] {
  return (call?.name === REQUEST_PATHS && input.safeParse(call.input).data?.paths) || [];
}
