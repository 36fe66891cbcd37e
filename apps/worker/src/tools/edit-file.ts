import { z } from 'zod';
import { locate, readExisting } from './locate';
import { save } from './save';
import { badCall, defineTool } from './tool';

function occurrences(bytes: Buffer, text: string): number[] {
  const found: number[] = [];
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1)) found.push(at);
  return found;
}

function withCrlf(text: string): string {
  return text.replace(/\r?\n/g, '\r\n');
}

/**
 * Replaces the one occurrence of `oldText`, or with `all`, each. It works on bytes, so a byte-order mark, line ends and
 * text in another encoding all stay as they are. Models write LF, which stands for CRLF where the file has that.
 */
export function replaceText(bytes: Buffer, oldText: string, newText: string, all = false): Buffer {
  const crlf = occurrences(bytes, '\r\n').length;
  const onlyCrlf = crlf > 0 && crlf === occurrences(bytes, '\n').length;
  const adapts = onlyCrlf || (crlf > 0 && !bytes.includes(oldText));
  const [from, to] = adapts ? [withCrlf(oldText), withCrlf(newText)] : [oldText, newText];
  const [at, ...more] = occurrences(bytes, from);
  if (at === undefined) {
    throw badCall(
      'old_text is not in the file. Read the file again and copy the text exactly, with its indentation.',
    );
  }
  if (more.length > 0 && !all) {
    throw badCall(
      `old_text is in the file ${more.length + 1} times. Add lines around it to single one out, or set replace_all.`,
    );
  }
  const parts: Buffer[] = [];
  let end = 0;
  for (const start of [at, ...more]) {
    // Occurrences can overlap, as those of "aa" do in "aaa".
    if (start < end) continue;
    parts.push(bytes.subarray(end, start), Buffer.from(to));
    end = start + Buffer.byteLength(from);
  }
  return Buffer.concat([...parts, bytes.subarray(end)]);
}

export const editFile = defineTool({
  name: 'edit_file',
  description: 'Replace one passage of a file. Everything else stays exactly as it is.',
  input: z.object({
    path: z.string(),
    old_text: z.string().min(1).describe('Copied exactly, and long enough to occur only once'),
    new_text: z.string(),
    replace_all: z.boolean().optional().describe('Replace every occurrence'),
  }),
  async run({ path: given, old_text, new_text, replace_all }, call) {
    const path = await locate(call, given);
    const old = await readExisting(call, path);
    const edited = { ...old, bytes: replaceText(old.bytes, old_text, new_text, replace_all) };
    return save(call, [{ path, old, new: edited }], `Edited ${path}.`);
  },
});
