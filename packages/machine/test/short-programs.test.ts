import { expect, test } from 'vitest';
import { ShortPrograms } from '../src/short-programs';

const programs = new ShortPrograms({ PATH: process.env.PATH, SHARED: 'by all' });
const sh = (script: string, more = {}) =>
  programs.run({ argv: ['sh', '-c', script], env: {}, ...more });

test('arguments and variables reach a program as they are, and no later one', async () => {
  const words = [
    "it's",
    '$(echo no) `echo no` $HOME',
    'a\nb\\',
    '',
    '*',
    '-n',
    'ぁÁ\u0081',
    "'; }",
  ];
  for (const word of words) {
    const { output } = await programs.run({
      argv: ['sh', '-c', 'printf "%s|%s" "$1" "$GIVEN"', 'sh', word],
      env: { GIVEN: word },
    });
    expect(output.toString()).toBe(`${word}|${word}`);
  }
  expect((await sh('printf "$GIVEN$SHARED"')).output.toString()).toBe('by all');
});

test('every byte of input comes back, at any size and with many programs at once', async () => {
  const inputs = [0, 1, 256, 16_384, 300_000, 7, 9].map((length) =>
    Buffer.from(Array.from({ length }, (_, at) => (at + 45) % 256)),
  );
  const results = await Promise.all(inputs.map((input) => sh('cat', { input })));
  expect(results.map(({ output }, at) => output.equals(inputs[at]))).not.toContain(false);
  expect((await sh('head -c 3000000 /dev/zero')).output.length).toBe(3_000_000);
});

test('a failure has its status and its errors, and a shell that dies is replaced', async () => {
  expect(await sh('echo out; printf bad >&2; exit 3', { input: 'unread' })).toEqual({
    status: 3,
    output: Buffer.from('out\n'),
    errors: 'bad',
  });
  expect((await sh('kill -9 $PPID')).status).toBeNull();
  expect(await sh('true')).toEqual({ status: 0, output: Buffer.alloc(0), errors: '' });
  expect((await programs.run({ argv: ['no-such-program'], env: {} })).status).toBe(127);
});
