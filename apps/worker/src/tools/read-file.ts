import { z } from 'zod';
import { locate, readExisting } from './locate';
import { badCall, defineTool } from './tool';

export const readFile = defineTool({
  name: 'read_file',
  description: 'Read a text file exactly as it is. A long file comes in parts.',
  input: z.object({
    path: z.string().describe('Relative to the repository root'),
    offset: z.coerce
      .number()
      .int()
      .min(0)
      .optional()
      .describe('First line to show, counting from 1'),
    limit: z.coerce
      .number()
      .int()
      .min(1)
      .optional()
      .describe('Most lines to show. Leave it out to read them all'),
  }),
  async run({ path: given, offset, limit }, call) {
    const path = await locate(call, given);
    const { bytes } = await readExisting(call, path);
    if (bytes.includes(0)) throw badCall(`${path} is a binary file of ${bytes.length} bytes.`);
    const { secrets } = call.workspace;
    const lines = secrets.redact(bytes.toString()).match(/[^\n]*\n|[^\n]+/g) ?? [];
    if (lines.length === 0) return { kind: 'result', output: '[The file is empty.]' };

    const start = Math.max((offset ?? 1) - 1, 0);
    if (start >= lines.length) throw badCall(`${path} has only ${lines.length} lines.`);
    let text = '';
    let end = start;
    for (const line of lines.slice(start, limit && start + limit)) {
      if (text && text.length + line.length > call.room - 100) break;
      text += line;
      end += 1;
    }
    const rest = end < lines.length ? ` Continue with offset ${end + 1}.` : '';
    const note =
      start > 0 || rest ? `\n[Lines ${start + 1}-${end} of ${lines.length}.${rest}]` : '';
    return { kind: 'result', output: text + note };
  },
});
