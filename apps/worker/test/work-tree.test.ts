import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toEdit } from '../src/files/edits';
import { Mirror } from '../src/git/mirror';
import { commitOf } from '../src/git/objects';
import { WorkTree } from '../src/workspace/work-tree';

test("a tree that is deleted while it is scanned does not pass for a command's deletions", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const mirror = new Mirror(folder, []);
  await mirror.create();
  const commit = await commitOf(mirror.git, await mirror.git.run(['mktree']), [], 'Empty');
  const { changes, contents } = toEdit([
    { path: 'kept', old: null, new: { mode: '100644', bytes: Buffer.from('Work') } },
  ]);
  const load = async () => contents;
  const tree = new WorkTree(join(folder, 'tree'), mirror);
  await tree.reset({ commit, folder: '', parts: [], submodules: [], ignored: [] }, changes, load);
  expect((await tree.scan(load)).changes).toEqual([]);

  const status = tree.status.bind(tree);
  tree.status = (ignored) =>
    status(ignored).finally(() => rmSync(tree.folder, { recursive: true }));
  await expect(tree.scan(load)).rejects.toThrow('The sandbox has been deleted.');
});
