import { z } from 'zod';
import { locate, readExisting } from './locate';
import { save } from './save';
import { defineTool } from './tool';

export const deleteFile = defineTool({
  name: 'delete_file',
  description: 'Delete a file.',
  input: z.object({ path: z.string() }),
  async run({ path: given }, call) {
    const path = await locate(call, given, { followLast: false });
    return save(
      call,
      [{ path, old: await readExisting(call, path), new: null }],
      `Deleted ${path}.`,
    );
  },
});
