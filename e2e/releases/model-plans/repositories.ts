import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { vi } from 'vitest';
import { GIT_ENV } from '../../scenarios/support/repository';

/** A diff's hash covers its repository's path, so recorded approvals hold only at this one. */
const FOLDER = '/tmp/coppice-recorded-plans';

/** Listening here is the lock on the folder. Unlike a lock file, it ends with a killed process. */
const LOCK_PORT = 24270;

async function lock() {
  const server = createServer().listen(LOCK_PORT, '127.0.0.1');
  await once(server, 'listening').catch((cause) => {
    const message = `Port ${LOCK_PORT}, the lock on ${FOLDER}, is taken. Let the other run end.`;
    throw new Error(message, { cause });
  });
  return server;
}

/** Waits for any other run, and empties the folder. Returns the function that gives it back. */
export async function claimRepositories() {
  const server = await vi.waitFor(lock, { timeout: 240_000, interval: 250 });
  const remove = () => rmSync(FOLDER, { recursive: true, force: true });
  try {
    remove();
    mkdirSync(FOLDER, { mode: 0o700 });
  } catch (cause) {
    server.close();
    throw new Error(`Cannot replace ${FOLDER}. Have its owner delete it.`, { cause });
  }
  return async () => {
    remove();
    await once(server.close(), 'close');
  };
}

/** Each scene has a repository of its own, so that no plan's landing is another's drift. */
export function repositoryOf(scene: string) {
  const path = join(FOLDER, scene);
  const git = (args: string[], input = '') =>
    execaSync('git', args, {
      cwd: path,
      input,
      env: GIT_ENV,
      extendEnv: false,
      stripFinalNewline: false,
    }).stdout;
  return {
    path,
    git,
    export: () => git(['fast-export', 'main']),
    import(history: string) {
      mkdirSync(path);
      git(['init', '--initial-branch=main']);
      git(['config', 'user.name', 'Tester']);
      git(['config', 'user.email', 'tester@example.com']);
      git(['fast-import'], history);
      git(['reset', '--hard']);
    },
    /** The text of every tracked file in the checkout. */
    files() {
      const names = git(['ls-files']).trim().split('\n');
      return Object.fromEntries(
        names.map((name) => [name, readFileSync(join(path, name), 'utf8')]),
      );
    },
  };
}
