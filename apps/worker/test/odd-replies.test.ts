import { inspectImage } from '@coppice/core';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, finish, read, run, step, write } from '../../../e2e/support/model-server';
import { KEY, startProvider, WIRES } from '../../../e2e/support/provider-wires';
import { pngHeader } from '../../../e2e/support/providers/long-run';
import { planWith, scriptedModel, stepRun, workWith } from './support/model-run';

const text = fc.constantFrom(
  '',
  ' ',
  'a',
  'a\0b',
  '\ud83c',
  'x\udf33',
  '../x',
  '{"a":',
  '🌳'.repeat(15_000),
);
const input = fc.oneof(
  fc.dictionary(fc.constantFrom('path', 'content', 'command', 'glob', 'key', '\0', '\ud83c'), text),
  fc.record({ path: text, content: text }),
  fc.constantFrom([], null, 7, 'no JSON', '"{}"', `${'['.repeat(20_000)}${']'.repeat(20_000)}`),
);
const oddCall = fc.record({
  id: fc.constantFrom('samesame1', '', '\0', 'a.b:0', 'x'.repeat(100)),
  name: fc.constantFrom(
    'write_file',
    'read_file',
    'run_command',
    'list_files',
    'record_decision',
    'a b\0',
    'constructor',
    'n'.repeat(500),
  ),
  input,
});
const oddReply = fc.record({ text, calls: fc.array(oddCall, { maxLength: 3 }) });

test('whatever a model sends, its run ends once it behaves, after a resume at most', async () => {
  vi.stubEnv('TEST_KEY', KEY);
  onTestFinished(() => vi.unstubAllEnvs());
  const replies = fc.array(oddReply, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.nat(WIRES.length - 1), replies, async (which, odd) => {
    const wire = WIRES[which];
    const { definition, refusals } = await startProvider(wire, [...odd, finish()]);
    const { go, io } = stepRun(
      { name: 'coder', ...definition },
      { shell: () => ({ output: '\0' }) },
    );
    const first = await go();
    expect(first.kind).not.toBe('unavailable');
    expect((first.kind === 'done' ? first : await go()).kind).toBe('done');
    // All that is refused is an id of the server's own making, or reasoning lost with its reply.
    expect(refusals.filter((it) => !/length of 9|Missing reasoning/.test(it))).toEqual([]);
    expect(JSON.stringify(io.log.rows.map(({ entry }) => entry))).not.toMatch(/(?<!\\)\\ud[89a-f]/);
  });
  await fc.assert(property, {
    seed: 14,
    numRuns: Number(process.env.PROPERTY_RUNS ?? 60),
    endOnFailure: true,
  });
});

test('a call that throws is left to two more jobs, and then becomes advice', async () => {
  const model = await scriptedModel([run('make'), write('a', 'x')]);
  let cause = 'ENOSPC: no room';
  const { go, outputs, workspace } = stepRun(model.actor('coder'), {
    shell(_, files) {
      files.set('half-done', 'x');
      throw new Error(cause);
    },
  });
  for (let job = 0; job < 3; job++) await expect(go()).rejects.toThrow('ENOSPC');
  cause = 'A fault of ours';
  for (let job = 0; job < 2; job++) await expect(go()).rejects.toThrow(cause);
  expect([(await go()).kind, workspace.paths()]).toEqual(['done', ['a']]);
  expect(outputs()[0]).toMatch(/could not be made.*A fault of ours/);
});

test('a provider that rejects every second request is reported, and a resume gets further', async () => {
  const model = await scriptedModel([]);
  const names = [...'abcde'];
  model.respond = ({ turn }) => {
    if (turn > 0) return { status: 400, message: 'Unheard of' };
    return names.length > 0 ? write(names.shift(), 'x') : finish();
  };
  const { go, workspace } = stepRun(model.actor('coder'));
  expect((await go()).error.message).toContain('Unheard of');
  expect([(await go()).kind, workspace.paths()]).toEqual(['done', [...'abcde']]);
});

test("arguments that come as JSON text are decoded by the schema, and a file's content is not", async () => {
  const encoded = {
    step: JSON.stringify({ instructions: '["Do it"]', writes: '["src/**"]', fresh: 'false' }),
    alternatives_considered: '["One", "Two"]',
    needs: 'null',
  };
  const planned = await planWith([call('record_decision', { ...step('a').input, ...encoded })]);
  expect(planned.tree().step('a')).toMatchObject({
    alternatives_considered: ['One', 'Two'],
    work: { instructions: '["Do it"]', writes: ['src/**'] },
  });

  const twice = JSON.stringify(JSON.stringify(write('b', 'null').input));
  const { workspace, outputs } = await workWith([
    [write('a', '{"a": 1}'), call('write_file', twice), call('write_file', '{"path": ')],
  ]);
  expect(workspace.texts()).toEqual({ a: '{"a": 1}', b: 'null' });
  expect(outputs()[2]).toContain('not a valid JSON object');
});

test.each([
  ['image/png', pngHeader(300, 200).toString('hex')],
  ['image/gif', '4749463839612c01c800'],
  ['image/jpeg', 'ffd8ffe000040000ffc000110800c8012c'],
  ['image/webp', '524946460000000057454250565038580a000000000000002b0100c70000'],
  ['image/webp', '5249464600000000574542505650384c000000002f2bc13100'],
  ['image/webp', '52494646000000005745425056503820000000000000009d012a2c01c800'],
])('an %s is known by its content, and not if it ends within its header', (mediaType, hex) => {
  const bytes = Buffer.from(hex, 'hex');
  expect(inspectImage(bytes)).toEqual({ mediaType, width: 300, height: 200 });
  expect(inspectImage(bytes.subarray(0, 9))).toBeUndefined();
});

test('an image that is too large is refused, and a text with the name of one is read as text', async () => {
  const image = (bytes: Buffer) => ({ mode: '100644', bytes });
  const files = {
    'wide.png': image(pngHeader(8001, 1)),
    'heavy.png': image(Buffer.concat([pngHeader(1, 1), Buffer.alloc(4_000_000)])),
    'text.gif': 'GIF89a is a format',
  };
  const { outputs } = await workWith([Object.keys(files).map(read)], { files });
  const tooLarge = expect.stringContaining('too large to show');
  expect(outputs()).toEqual([tooLarge, tooLarge, 'GIF89a is a format']);
});
