import { z } from 'zod';
import { locate, readExisting, readIfThere } from './locate';
import { save } from './save';
import { badCall, defineTool } from './tool';

export const moveFile = defineTool({
  name: 'move_file',
  description: 'Move a file.',
  input: z.object({ from: z.string(), to: z.string() }),
  async run(input, call) {
    const from = await locate(call, input.from, { followLast: false });
    const to = await locate(call, input.to, { followLast: false });
    const content = await readExisting(call, from);
    if (await readIfThere(call, to))
      throw badCall(`${to} already exists. Delete it first to replace it.`);
    const replacements = [
      { path: from, old: content, new: null },
      { path: to, old: null, new: content },
    ];
    return save(call, replacements, `Moved ${from} to ${to}.`);
  },
});
