import fc from 'fast-check';
import { expect, test } from 'vitest';
import { call, read, write } from '../../../e2e/support/model-server';
import { keepLineEnds, withLf } from '../src/files/text';
import { replaceText } from '../src/tools/replace-text';
import { workWith } from './support/model-run';

const edit = (old_text, new_text) => call('edit_file', { path: 'file', old_text, new_text });
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

async function callOn(content: string | Buffer, turn) {
  const files = { file: { mode: '100755' as const, bytes: Buffer.from(content) } };
  const { workspace, outputs, failures } = await workWith([turn], { files });
  return { ...workspace.files.get('file'), output: outputs()[0], failed: failures()[0] };
}

test.each([
  ['a byte-order mark', '\uFEFFa\n', write('file', 'b\n'), '\uFEFFb\n'],
  ['one byte-order mark', '\uFEFFa\n', write('file', '\uFEFFb\n'), '\uFEFFb\n'],
  ['a mark that the edit quotes', '\uFEFFa\n', edit('\uFEFFa', 'b'), '\uFEFFb\n'],
  ['CRLF', 'a\r\nb\r\n', write('file', 'a\nc\nd\n'), 'a\r\nc\r\nd\r\n'],
  ['mixed ends', 'a\r\nb\nc\r\n', write('file', 'a\nb\nnew\nc\n'), 'a\r\nb\nnew\nc\r\n'],
  ['mixed ends in a passage', 'a\r\nb\nc\r\n', edit('a\nb\nc', 'a\nB\nc'), 'a\r\nB\nc\r\n'],
  ['the end of a line that is split', 'a\nb\r\n', edit('b', 'b\nc'), 'a\nb\r\nc\r\n'],
  ['a final newline', 'a\nz\n', write('file', 'b\nz'), 'b\nz\n'],
  ['the lack of a final newline', 'a\nz', write('file', 'b\nz\n'), 'b\nz'],
  ['a final newline that is the whole change', 'a\nz', write('file', 'a\nz\n'), 'a\nz\n'],
  ['UTF-16', utf16('ä\r\n'), write('file', 'ö\n'), utf16('ö\r\n')],
  ['big-endian UTF-16', utf16('ä b').swap16(), edit('ä', '😀'), utf16('😀 b').swap16()],
  ['Latin-1 around an edit', latin1('café = 1\n'), edit('= 1', '= 2'), latin1('café = 2\n')],
])('a file tool keeps %s, and the mode', async (_, before, turn, after) => {
  expect(await callOn(before, turn)).toMatchObject({
    mode: '100755',
    bytes: Buffer.from(after),
    failed: false,
  });
});

test.each([
  ['written back as it was read', write('file', 'M\uFFFDller = 1\n')],
  ['written back without its letters', write('file', 'Mller = 1\n')],
  ['given an umlaut', edit('1', 'Größe')],
  ['edited at a letter that could not be shown', edit('M\uFFFDller', 'Miller')],
  ['edited at what may be half a letter', edit('ller', 'x')],
])('a Latin-1 file is not %s', async (_, turn) => {
  const bytes = latin1('Müller = 1\n');
  expect(await callOn(bytes, turn)).toMatchObject({
    bytes,
    failed: true,
    output: expect.stringContaining('not UTF-8'),
  });
});

test('UTF-16 is read as text, and a read of Latin-1 says what it cannot show', async () => {
  expect((await callOn(utf16('ä\n'), read('file'))).output).toBe('ä\n');
  expect((await callOn(latin1('ä\n'), read('file'))).output).toMatch(
    /^\[The file is not UTF-8.*\n\uFFFD\n$/,
  );
});

test('whatever its line ends, a text that is written back or edited keeps those of its other lines', () => {
  const line = fc
    .tuple(fc.constantFrom('', 'a', 'b'), fc.constantFrom('\n', '\r\n'))
    .map((it) => it.join(''));
  const lines = fc.array(line, { maxLength: 6 }).map((it) => it.join(''));
  const property = fc.property(lines, lines, (above, below) => {
    const [before, after] = ['old', 'new'].map((word) => `${above}${word}\r\n${below}`);
    expect(keepLineEnds(before, withLf(after))).toBe(after);
    const edited = replaceText(
      Buffer.from(before),
      withLf(`old\n${below}`),
      withLf(`new\n${below}`),
    );
    expect(edited.toString()).toBe(after);
  });
  fc.assert(property, { seed: 14 });
});

test('a failed edit shows the nearest text, with line numbers', async () => {
  const text = 'import a;\n\nfunction total(cart) {\n\treturn cart.sum * TAX;\n}\n\nexport b;\n';
  const { output } = await callOn(
    text,
    edit('function total(items) {\n  return items.sum * TAX;', ''),
  );
  expect(output).toMatch(
    /not in the file.*\n2: \n3: function total\(cart\) \{\n4: \treturn cart.sum \* TAX;\n5: \}$/,
  );
  expect((await callOn(text, edit('zzz qqq', ''))).output).toContain('Read the file again');
});
