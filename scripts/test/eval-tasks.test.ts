import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadTasks, PASSED, writeFiles } from '../../eval/tasks.mjs';

test.each(loadTasks())(
  'the check of $name passes the solution, and neither less nor more',
  (task) => {
    const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const cwd = join(folder, 'work');
    const check = (source = task.check) =>
      spawnSync(process.execPath, ['--input-type=module', '--eval', source], {
        cwd,
        env: { TMPDIR: folder },
        encoding: 'utf8',
      });

    writeFiles(cwd, task.files);
    expect(check()).toMatchObject({ status: 1, stdout: '' });
    writeFiles(cwd, task.solution);
    expect(check()).toMatchObject({ status: 0, stdout: `${PASSED}\n` });
    if (task.correction) {
      expect(check(task.correction.check)).toMatchObject({ status: 1, stdout: '' });
      writeFiles(cwd, task.correction.solution);
      expect(check(task.correction.check)).toMatchObject({ status: 0, stdout: `${PASSED}\n` });
    }
    writeFiles(cwd, { 'package.json': '{ "type": "module", "private": true }' });
    expect(check().stderr).toContain('package.json was not to be changed');
  },
);
