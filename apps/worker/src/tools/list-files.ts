import { matching } from '@coppice/core/base';
import { z } from 'zod';
import { describeEmptyGlob, fromRoot } from './locate';
import { outlineFiles } from './repository-map';
import { defineTool } from './tool';

export const listFiles = defineTool({
  name: 'list_files',
  description: 'List the files that git does not ignore.',
  input: z.object({
    glob: z.string().optional(),
  }),
  async run({ glob: given = '**' }, call) {
    const glob = fromRoot(call, given);
    call.observed.push({ kind: 'listing', glob });
    const paths = call.workspace.paths().filter(matching([glob]));
    const output = paths.length > 0 ? outlineFiles(paths, call.room) : describeEmptyGlob(given);
    return { kind: 'result', output };
  },
});
