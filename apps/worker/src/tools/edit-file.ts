import { z } from 'zod';
import { locate, readExisting } from './locate';
import { replaceText } from './replace-text';
import { save } from './save';
import { defineTool } from './tool';

export const editFile = defineTool({
  name: 'edit_file',
  description: 'Replace a passage of a file.',
  input: z.object({
    path: z.string(),
    old_text: z.string().min(1).describe('Exact, and just long enough to be unique'),
    new_text: z.string(),
    replace_all: z.boolean().optional(),
  }),
  async run({ path: given, old_text, new_text, replace_all }, call) {
    const path = await locate(call, given);
    const old = await readExisting(call, path);
    const how = { all: replace_all, redact: (text: string) => call.workspace.secrets.redact(text) };
    const edited = { ...old, bytes: replaceText(old.bytes, old_text, new_text, how) };
    return save(call, [{ path, old, new: edited }], `Edited ${path}.`);
  },
});
