import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const MEMBERS = ['apps/cli', 'apps/web', 'packages/core', 'packages/db', 'packages/queue'];

function check(sources) {
  const root = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const member of MEMBERS) {
    mkdirSync(join(root, member, 'src'), { recursive: true });
    writeFileSync(join(root, member, 'src/index.ts'), sources[member] ?? '');
  }
  const script = join(import.meta.dirname, '../boundaries.mjs');
  return spawnSync(process.execPath, [script, root], { encoding: 'utf8' });
}

test('what the rules allow passes', () => {
  const { status, stdout } = check({
    'apps/cli': "import '@coppice/db'; import 'node:fs'; import './other'; Date.now();",
    'packages/db': "import '@coppice/core'; import '@prisma/client';",
    'packages/core': "import 'zod'; // Date.now()\nexport const at = (text) => new Date(text);",
  });
  expect(stdout).toContain('0 faults in 5 files');
  expect(status).toBe(0);
});

test.each([
  ['packages/queue', "import '@coppice/db';", 'packages import only core'],
  ['packages/core', "export * from '@coppice/queue';", 'packages import only core'],
  ['apps/cli', "await import('@coppice/web');", 'never each other'],
  ['apps/cli', "import type { X } from '../../web/src';", 'never each other'],
  ['apps/cli', "type X = import('../../web/src').X;", 'never each other'],
  ['apps/web', "import '../../../packages/db/src/generated';", 'by its name'],
  ['apps/web', "import '@prisma/client';", 'only packages/db'],
  ['packages/core', "import 'node:fs';", 'no I/O'],
  ['packages/core', "require('path');", 'no I/O'],
  ['packages/core', 'Date.now();', 'clock'],
  ['packages/core', 'new Date();', 'clock'],
  ['packages/core', 'process.env.HOME;', 'no I/O'],
])('%s may not say %s', (member, source, rule) => {
  const { status, stderr } = check({ [member]: `\n${source}` });
  expect(stderr).toContain(`${member}/src/index.ts:2: `);
  expect(stderr).toContain(rule);
  expect(status).toBe(1);
});
