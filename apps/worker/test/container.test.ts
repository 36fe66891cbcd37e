import { spawn } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { readEngineInfo } from '@coppice/machine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSection } from '../src/isolation/container/marked-stream';
import { requestLine } from '../src/isolation/container/supervisor';
import { withoutCredentials } from '../src/isolation/network/mirrors';

const SEEDED = { seed: 7, numRuns: 100 };
const MARK = '_0123456789abcdef';

test("a command's output is told from the marks around it, wherever the stream is cut", async () => {
  const nearMarks = fc.array(fc.constantFrom('_', '_0123', MARK.slice(0, -1), '\n', 'x', 'é'));
  const property = fc.asyncProperty(
    nearMarks,
    fc.integer({ min: 1, max: 30 }),
    async (parts, size) => {
      const [source, output] = [new PassThrough(), parts.join('')];
      const section = readSection(source, MARK);
      const bytes = Buffer.from(`a warning\n${MARK}\n${output}${MARK}7 clean\n`);
      for (let at = 0; at < bytes.length; at += size) source.write(bytes.subarray(at, at + size));
      expect([
        await section.begun,
        String(await buffer(section.body)),
        await section.trailer,
      ]).toEqual([{ isMarked: true, before: 'a warning\n' }, output, '7 clean']);
    },
  );
  await fc.assert(property, SEEDED);
});

test('any argument or value reaches a process as it is, in a request of one line', async () => {
  const text = fc.string({ unit: fc.constantFrom(...`'"\\$\`\n\r !*é;a`) });
  for (const [argument, VALUE] of fc.sample(fc.tuple(text, text), { ...SEEDED, numRuns: 30 })) {
    const argv = ['/bin/sh', '-c', 'printf "%s|%s" "$0" "$VALUE"', argument];
    const line = requestLine(MARK, { argv, variables: { VALUE }, cwd: '/', hasInput: false });
    expect(line.indexOf('\n')).toBe(line.length - 1);
    const { stdout } = spawn('/bin/sh', ['-c', `nl='\n'; run() { eval "$2"; }; ${line}`]);
    expect(String(await buffer(stdout))).toBe(`${argument}|${VALUE}`);
  }
});

test.each([
  ['https://ci:p@ss@mirror.test/simple', 'https://mirror.test/simple'],
  ['https://a:b@one.test,https://c:d@two.test|direct', 'https://one.test,https://two.test|direct'],
  [
    'name=https://token@one.test/ https://two.test/@scope',
    'name=https://one.test/ https://two.test/@scope',
  ],
  ['user:word@proxy.test:3128', 'proxy.test:3128'],
])('%s loses its credentials', (value, clean) => {
  expect(withoutCredentials(value)).toBe(clean);
});

test("Docker's account of itself says what it can limit, or why it is not there", () => {
  const info = { MemTotal: 8, NCPU: 2, MemoryLimit: true, PidsLimit: true, CpuCfsQuota: false };
  expect(
    readEngineInfo('docker', JSON.stringify({ ...info, SecurityOptions: ['name=rootless'] })),
  ).toMatchObject({
    kind: 'docker',
    isRootless: true,
    canLimit: { memory: true, processes: true, cpus: false },
  });
  expect(readEngineInfo('docker', '{"ServerErrors": ["No daemon."]}')).toBe('No daemon.');
});
