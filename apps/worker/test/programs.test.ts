import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Activity } from '../src/actors/acp/activity';
import { offeredName } from '../src/actors/sources/tools';
import { readMessages } from '../src/isolation/json-lines';
import { findExposure } from '../src/isolation/program-mounts';

const SEEDED = { seed: 7, numRuns: 100 };

test('messages are told from stray lines, wherever the stream is cut', async () => {
  const text = fc.string({ unit: 'grapheme' });
  const line = fc.oneof(
    text.map((params) => ({ jsonrpc: '2.0', params })),
    text.map((words) => `banner ${words}`),
  );
  const property = fc.asyncProperty(
    fc.array(line),
    fc.integer({ min: 1, max: 40 }),
    async (lines, size) => {
      const [stdout, messages, strays] = [new PassThrough(), [], []];
      readMessages(
        { stdout, log: (bytes) => strays.push(bytes.toString().slice(0, -1)) },
        { message: (it) => messages.push(it), garbled: () => expect.unreachable() },
      );
      const sent = lines.map((it) => `${typeof it === 'string' ? it : JSON.stringify(it)}\n`);
      const bytes = Buffer.from(sent.join(''));
      for (let at = 0; at < bytes.length; at += size) stdout.write(bytes.subarray(at, at + size));
      await once(stdout.end(), 'end');
      expect(messages).toEqual(lines.filter((it) => typeof it !== 'string'));
      expect(strays).toEqual(lines.filter((it) => typeof it === 'string'));
    },
  );
  await fc.assert(property, SEEDED);
});

test("a mount may neither hold nor lie in what is hidden, nor a server's sockets, even through a link", () => {
  const root = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path: string) => join(root, path);
  for (const path of ['a/data/inner', 'a/data-2', 'b/sockets'])
    mkdirSync(at(path), { recursive: true });
  symlinkSync(at('a/data'), at('link'));
  const servers = [`postgresql://localhost/db?host=${at('b/sockets')}`];
  const refused = ['a', 'a/data', 'a/data/inner', 'a/data-2', 'link', 'b', 'c'].filter((path) =>
    findExposure(at(path), [at('a/data')], servers),
  );
  expect(refused).toEqual(['a', 'a/data', 'a/data/inner', 'link', 'b']);
});

test("any server's tools get distinct names that providers accept", () => {
  const names = fc.uniqueArray(fc.string({ minLength: 1, maxLength: 90, size: 'max' }));
  const property = fc.property(names, (tools) => {
    const offered = tools.map((tool) => offeredName('docs', tool));
    expect(new Set(offered).size).toBe(tools.length);
    for (const name of offered) expect(name).toMatch(/^docs__[\w-]{1,58}$/);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['opencode', { title: 'coppice_finish' }, 0],
  ['Claude Code', { title: 'mcp__coppice__finish' }, 0],
  ['Codex', { title: 'coppice: finish', kind: 'execute' }, 0],
  ['Gemini CLI', { title: 'finish(summary: Done)', toolCallId: 'mcp_coppice_finish_1' }, 0],
  ['a tool of its own', { title: 'cat /coppice/work/finish.ts', kind: 'execute' }, 1],
])(
  "a call to Coppice is not journalled a second time from the agent's report: %s",
  (_, call, times) => {
    const update = { sessionUpdate: 'tool_call', toolCallId: '1', status: 'completed', ...call };
    const noted = new Activity('agent', '/coppice/work').see(update);
    expect(noted.filter(({ entry }) => entry.kind === 'tool')).toHaveLength(times);
  },
);
