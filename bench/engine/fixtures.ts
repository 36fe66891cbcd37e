import { randomBytes } from 'node:crypto';
import { makeRepository } from '../../e2e/scenarios/support/repository';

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

/** Milliseconds for one `git add -A && git commit` of one changed file. It is left as it was found. */
export function timeCommits(repository, commits: number) {
  const start = repository.git('rev-parse', 'HEAD');
  let total = 0;
  for (let commit = 0; commit < commits; commit++) {
    repository.write({ [pathOf(commit)]: kilobyte() });
    const started = performance.now();
    repository.git('add', '-A');
    repository.git('commit', '-qm', 'Checkpoint');
    total += performance.now() - started;
  }
  repository.git('reset', '-q', '--hard', start);
  return total / commits;
}
