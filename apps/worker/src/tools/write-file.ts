import { z } from 'zod';
import { decode, keepFinalNewline, keepLineEnds, withoutMark } from '../files/text';
import { locate, readIfThere } from './locate';
import { NOT_UTF8, USE_ICONV } from './replace-text';
import { save } from './save';
import { badCall, defineTool } from './tool';

/** The content in the form of the file that it replaces, and what was kept of that form. */
function inFormOf(old: Buffer | undefined, content: string): { bytes: Buffer; kept: string[] } {
  const file = old && decode(old);
  if (file?.kind === 'unknown') {
    throw badCall(
      `${NOT_UTF8}, so writing all of it would destroy letters. Use edit_file for ASCII passages, or ${USE_ICONV}.`,
    );
  }
  if (file?.kind !== 'text') return { bytes: Buffer.from(content), kept: [] };
  const ended = keepFinalNewline(file.text, file.form ? withoutMark(content) : content);
  const text = keepLineEnds(file.text, ended);
  const kept = [file.form ?? [], text === ended ? [] : 'CRLF line ends'].flat();
  return { bytes: file.encode(text), kept };
}

export const writeFile = defineTool({
  name: 'write_file',
  description: 'Create a file, or replace all of one.',
  input: z.object({ path: z.string(), content: z.string() }),
  async run({ path: given, content }, call) {
    const path = await locate(call, given);
    const old = await readIfThere(call, path);
    const { bytes, kept } = inFormOf(old?.bytes, content);
    const written = { mode: old?.mode ?? '100644', bytes } as const;
    const note =
      kept.length > 0
        ? ` It keeps its form (${kept.join(', ')}), which only a command can change.`
        : '';
    return save(
      call,
      [{ path, old, new: written }],
      `${old ? 'Replaced' : 'Created'} ${path}.`,
      note,
    );
  },
});
