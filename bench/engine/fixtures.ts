import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { GIT_ENV, makeRepository } from '../../e2e/scenarios/support/repository';

export const ROUNDS = 5;

/** 1 KB that differs each time and does not compress to nothing. */
export const kilobyte = () => randomBytes(768).toString('base64');

export const pathOf = (file: number) =>
  `src/part-${Math.floor(file / 1000)}/group-${Math.floor(file / 50) % 20}/file-${file}.txt`;

/** A packed repository, with 50 small files to a folder, that ignores what a usual one does. */
export function repositoryOf(parent: string, size: number) {
  const repository = makeRepository(parent, { '.gitignore': 'node_modules\ndist\n*.log\n' });
  repository.git('config', 'gc.auto', '0');
  const files = Array.from({ length: size }, (_, file) => [
    pathOf(file),
    `export const value = ${file};\n`.repeat(10),
  ]);
  repository.commit(Object.fromEntries(files));
  repository.git('repack', '-adq');
  return repository;
}

export const resourceOf = ({ path }) => ({ name: 'app', type: 'git-checkout', location: path });

/** A shell keeps the time, since a fork from this large process would be charged to git. */
const TIME_COMMITS = `
  for file; do
    head -c 768 /dev/urandom | base64 > "$file"
    start=$EPOCHREALTIME
    git add -A && git commit -qm Checkpoint || exit
    echo "$start $EPOCHREALTIME"
  done`;

/** Milliseconds for one `git add -A && git commit` of one changed file. It is left as it was found. */
export function timeCommits(repository, commits: number) {
  const start = repository.git('rev-parse', 'HEAD');
  const files = Array.from({ length: commits }, (_, file) => pathOf(file));
  const options = { cwd: repository.path, env: GIT_ENV, encoding: 'utf8' } as const;
  const laps = execFileSync('bash', ['--norc', '-c', TIME_COMMITS, 'bash', ...files], options)
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  repository.git('reset', '-q', '--hard', start);
  return (1000 * laps.reduce((sum, [from, to]) => sum + to - from, 0)) / commits;
}
