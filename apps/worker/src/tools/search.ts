import { matching } from '@coppice/core/base';
import { z } from 'zod';
import { fingerprint, hitLine } from '../workspace/search';
import { describeEmptyGlob, fromRoot } from './locate';
import { defineTool } from './tool';

/** A file's name with no folder, such as `*.ts`, is looked for at any depth, as other search tools do. */
function atAnyDepth(glob: string): string {
  return /^[^/]*[*.][^/]*$/.test(glob) && !['.', '**'].includes(glob) ? `**/${glob}` : glob;
}

export const search = defineTool({
  name: 'search',
  description: 'Find the lines that match a Perl regular expression.',
  input: z.object({
    pattern: z
      .string()
      .min(1)
      .regex(/^[^\0]*$/),
    glob: z.string().optional(),
  }),
  async run({ pattern, glob: given = '**' }, call) {
    const glob = fromRoot(call, atAnyDepth(given));
    const { secrets } = call.workspace;
    const hits = await call.workspace.search(pattern, glob);
    call.observed.push({ kind: 'search', pattern, glob, hits: fingerprint(hits) });
    if (hits.size === 0 && !call.workspace.paths().some(matching([glob])))
      return { kind: 'result', output: `Nothing was searched. ${describeEmptyGlob(given)}` };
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
