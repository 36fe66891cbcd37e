import { execFileSync, execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
};

// Lines for a shell, since starting a program costs this large process more than git's own work.
const INIT = [
  'git init --quiet --initial-branch=main',
  'git config user.name Tester',
  'git config user.email tester@example.com',
].join(' && ');
const COMMIT = "git add --all && git commit --quiet --allow-empty --message 'A person was here'";

/** A real git repository, as a user would have it, with `files` committed on main. */
export function makeRepository(parent: string, files = {}) {
  const path = realpathSync(mkdtempSync(join(parent, 'repo-')));
  const options = { cwd: path, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' } as const;
  const git = (...args: string[]) => execFileSync('git', args, options).trimEnd();
  const repository = {
    path,
    git,
    write(contents) {
      for (const [name, content] of Object.entries(contents)) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        writeFileSync(join(path, name), content);
      }
    },
    commit(contents = {}) {
      repository.write(contents);
      execSync(COMMIT, options);
    },
    read: (name: string) =>
      existsSync(join(path, name)) ? readFileSync(join(path, name), 'utf8') : null,
    bytes: (name: string) => readFileSync(join(path, name)),
    commits: () => Number(git('rev-list', '--count', 'main')),
    status: () => git('status', '--porcelain'),
    /** The text of every file on main. */
    committed() {
      const names = git('ls-tree', '-r', '-z', '--name-only', 'main').split('\0').filter(Boolean);
      return Object.fromEntries(names.map((name) => [name, git('show', `main:${name}`)]));
    },
  };
  repository.write(files);
  execSync(`${INIT} && ${COMMIT}`, options);
  return repository;
}
