import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Folder, withScratchFolder } from '../src/files/folder';
import { mayBeIgnored } from '../src/workspace/ignore-rules';

const NAMES = ['a', 'b.log', 'é', 'x y', '.z'];
const PATHS = NAMES.flatMap((name) => [name, `d/${name}`, `d/a/${name}`, `e/d/${name}`]).filter(
  (it) => it !== 'd/a',
);

test('the quick look never passes a path that git ignores, and passes all when there are no rules', () =>
  withScratchFolder(async (root) => {
    execFileSync('git', ['init', '--quiet', root]);
    const disk = new Folder(root);
    const part = fc.constantFrom(...NAMES, 'd', '*', '**', '*.log', '[a-c]', '?', '.*');
    const rule = fc
      .tuple(
        fc.constantFrom('', '/', '!', '#'),
        fc.array(part, { minLength: 1, maxLength: 3 }),
        fc.constantFrom('', '/', ' '),
      )
      .map(([before, parts, after]) => before + parts.join('/') + after);
    const file = fc
      .array(rule, { maxLength: 4 })
      .map((rules) => ({ mode: '100644', bytes: Buffer.from(rules.join('\n')) }));
    expect(await Promise.all(PATHS.map((path) => mayBeIgnored(disk, path, [])))).not.toContain(
      true,
    );

    const property = fc.asyncProperty(file, file, async (top, inner) => {
      await disk.write('.gitignore', top);
      await disk.write('d/.gitignore', inner);
      const { stdout } = spawnSync('git', ['check-ignore', '-z', '--stdin'], {
        cwd: root,
        input: PATHS.join('\0'),
        encoding: 'utf8',
      });
      for (const path of stdout.split('\0').filter(Boolean))
        expect([path, await mayBeIgnored(disk, path, [])]).toEqual([path, true]);
    });
    await fc.assert(property, { seed: 3 });
  }));
