import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { afterAll, beforeAll } from 'vitest';
import { stringify } from 'yaml';
import { type Product, startProduct, temporaryFolder } from '../support/product';

/** One product and one scratch folder for all the tests of a file. */
export function productForFile(options = {}) {
  const product = {} as Product;
  const scratch = temporaryFolder();
  beforeAll(async () => {
    Object.assign(product, await startProduct(options));
  });
  afterAll(async () => {
    await product.stop?.();
    rmSync(scratch, { recursive: true, force: true });
  });
  return { product, scratch };
}

export function git(folder, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
  return execaSync('git', [...identity, '-c', 'commit.gpgsign=false', ...args], { cwd: folder })
    .stdout;
}

/** Writes text as it is, and anything else as YAML. */
export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), typeof content === 'string' ? content : stringify(content));
  }
  return folder;
}

export function repository(folder, files = { 'notes.txt': 'first\n' }) {
  writeFiles(folder, files);
  git(folder, 'init', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message=Start');
  return folder;
}

export function projectFile(name, location) {
  return { name, resources: [{ name: 'app', type: 'git-checkout', location }] };
}

export function actionFile(name, actor) {
  return { name, definition_of_done: 'It is done', strategy_actor: actor, execution_actor: actor };
}

/** Registers a repository, a playbook and an action, all called `name`. */
export async function playbookProject(product, scratch, name, steps) {
  const folder = repository(join(scratch, name));
  const definitions = writeFiles(join(scratch, `${name}-definitions`), {
    'project.yaml': projectFile(name, folder),
    'actor.yaml': { name, kind: 'playbook', steps },
    'action.yaml': actionFile(name, name),
  });
  await product.json('sync', definitions);
  return folder;
}
