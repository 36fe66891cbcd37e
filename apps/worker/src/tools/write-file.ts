import { z } from 'zod';
import { locate, readIfThere } from './locate';
import { save } from './save';
import { defineTool } from './tool';

export const writeFile = defineTool({
  name: 'write_file',
  description: 'Create a file, or replace all of one. To change part of a file, use edit_file.',
  input: z.object({ path: z.string(), content: z.string().describe('The whole content') }),
  async run({ path: given, content }, call) {
    const path = await locate(call, given);
    const old = await readIfThere(call, path);
    const written = { mode: old?.mode ?? '100644', bytes: Buffer.from(content) } as const;
    return save(call, [{ path, old, new: written }], `${old ? 'Replaced' : 'Created'} ${path}.`);
  },
});
