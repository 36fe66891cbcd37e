import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onPath } from '@coppice/machine';

/** The lowest major version in `engines.node` of the package that a program belongs to. */
function requiredMajor(program: string): number | undefined {
  let folder = dirname(realpathSync(program));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder))
    folder = dirname(folder);
  try {
    const range: string = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).engines
      .node;
    const majors = range.split('||').map((it) => Number(/^[\s>=^~v]*(\d+)/.exec(it)?.[1] ?? 0));
    return Math.min(...majors);
  } catch {
    // It is no npm package, or names no version.
    return undefined;
  }
}

/** Says so if a program on this machine needs a newer Node.js than the one on PATH, which runs it. */
export function nodeProblem(command: string): string | undefined {
  const program = onPath(command);
  const needed = program && requiredMajor(program);
  if (!needed) return undefined;
  const version = spawnSync('node', ['--version'], { encoding: 'utf8' }).stdout?.trim() || 'none';
  if (Number.parseInt(version.slice(1), 10) >= needed) return undefined;
  return `${command} needs Node.js ${needed} or later, and PATH has ${version}. Put a newer one first on the worker's PATH.`;
}
