import { z } from 'zod';
import { decode } from '../files/text';
import { locate, readExisting } from './locate';
import { readImage } from './read-image';
import { NOT_UTF8 } from './replace-text';
import { badCall, defineTool } from './tool';

const UNKNOWN_LETTERS = `[${NOT_UTF8}. Each \uFFFD stands for bytes that cannot be shown.]\n`;

/** One at a time, since a list of a large file's lines takes many times its size. */
function* linesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}

export const readFile = defineTool({
  name: 'read_file',
  description: 'Read a text file or an image.',
  input: z.object({
    path: z.string(),
    offset: z.coerce.number().int().min(0).optional().describe('First line'),
    limit: z.coerce.number().int().min(1).optional().describe('Most lines'),
  }),
  async run({ path: given, offset, limit }, call) {
    const path = await locate(call, given);
    const { bytes } = await readExisting(call, path);
    const image = readImage(path, bytes);
    if (image) return image;
    const file = decode(bytes);
    if (file.kind === 'binary') throw badCall(`${path} is a binary file of ${bytes.length} bytes.`);
    const whole = call.workspace.secrets.redact(
      file.kind === 'text' ? file.text : bytes.toString(),
    );
    if (!whole) return { kind: 'result', output: '[The file is empty.]' };

    const start = Math.max((offset ?? 1) - 1, 0);
    let text = file.kind === 'unknown' ? UNKNOWN_LETTERS : '';
    let [end, total] = [start, 0];
    for (const line of linesOf(whole)) {
      const isNext = total++ === end && (!limit || end < start + limit);
      if (!isNext || (end > start && text.length + line.length > call.room - 100)) continue;
      text += line;
      end += 1;
    }
    if (start >= total) throw badCall(`${path} has only ${total} lines.`);
    const rest = end < total ? ` Continue with offset ${end + 1}.` : '';
    const note = start > 0 || rest ? `\n[Lines ${start + 1}-${end} of ${total}.${rest}]` : '';
    return { kind: 'result', output: text + note };
  },
});
