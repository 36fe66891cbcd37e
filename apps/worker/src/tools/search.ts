import { z } from 'zod';
import { fingerprint, hitLine } from '../workspace/search';
import { defineTool } from './tool';

export const search = defineTool({
  name: 'search',
  description: 'Find the lines that match a regular expression. Gives path:line: text.',
  input: z.object({
    pattern: z
      .string()
      .min(1)
      .regex(/^[^\0]*$/)
      .describe('Perl syntax. Start with (?i) to ignore case'),
    glob: z.string().optional().describe('Only these files, such as src/**/*.ts'),
  }),
  async run({ pattern, glob = '**' }, call) {
    const { secrets } = call.workspace;
    const hits = await call.workspace.search(pattern, glob);
    call.observed.push({ kind: 'search', pattern, glob, hits: fingerprint(hits) });
    const lines = [...hits].flatMap(([path, found]) =>
      found.map((hit) => hitLine(path, secrets.redact(hit))),
    );
    const all = lines.join('\n');
    if (all.length <= call.room) return { kind: 'result', output: all || 'No line matches.' };
    const shown = all.slice(0, all.lastIndexOf('\n', call.room - 100));
    return {
      kind: 'result',
      output: `${shown}\n[At least ${lines.length} matches in ${hits.size} files. Narrow the pattern or the glob.]`,
    };
  },
});
