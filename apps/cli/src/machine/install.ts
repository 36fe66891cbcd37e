import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CoppiceError } from '@coppice/core';
import { copiesOf, onPath, PROGRAM_CACHE, type Program } from '@coppice/machine';
import { execa } from 'execa';
import { canPrompt, confirm } from '../terminal/prompt';

interface Installer {
  manager: string;
  commands: string[][];
  needsSudo?: boolean;
  /** Removed after a failure, so that half a copy is never found. */
  folder?: string;
}

function installersOf({ packages: { conda, apt, brew } }: Program): Installer[] {
  const installers: Installer[] = [];
  const condaClient = ['micromamba', 'mamba', 'conda'].find(onPath);
  if (conda && condaClient) {
    const folder = join(PROGRAM_CACHE, conda.replace('=', '-'));
    const channel = ['--override-channels', '-c', 'conda-forge'];
    const commands = [[condaClient, 'create', '-q', '-y', '-p', folder, ...channel, conda]];
    installers.push({ manager: 'conda-forge', commands, folder });
  }
  if (apt && onPath('apt-get')) {
    const needsSudo = process.getuid?.() !== 0;
    const aptGet = needsSudo ? ['sudo', 'apt-get'] : ['apt-get'];
    const commands = [
      [...aptGet, 'update'],
      [...aptGet, 'install', '-y', '--no-install-recommends', ...apt.split(' ')],
    ];
    installers.push({ manager: 'apt', commands, needsSudo });
  }
  if (brew && onPath('brew')) {
    installers.push({ manager: 'Homebrew', commands: [['brew', 'install', brew]] });
  }
  return installers;
}

function asLine({ commands }: Installer): string {
  return commands.map((command) => command.join(' ')).join(' && ');
}

async function isAllowed(program: Program, installer: Installer): Promise<boolean> {
  if (!installer.needsSudo) return true;
  if (!canPrompt() || !onPath('sudo')) return false;
  return confirm(`${program.title} is missing. Run "${asLine(installer)}"?`);
}

async function run(program: Program, installer: Installer): Promise<void> {
  console.error(`Installing ${program.title} from ${installer.manager}…`);
  let output = '';
  for (const [command = '', ...args] of installer.commands) {
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    const result = await execa(command, args, { env, stdin: 'ignore', all: true, reject: false });
    // Only the last command decides: one unreachable source fails `apt-get update` harmlessly.
    output = result.failed ? result.all || result.shortMessage || '' : '';
  }
  if (!output) return;
  console.error(output.split('\n').slice(-10).join('\n'));
  if (installer.folder) rmSync(installer.folder, { recursive: true, force: true });
}

/** Returns what `find` finds, after installing the program if that takes it. */
export async function obtain<Found>(
  program: Program,
  find: () => Found | undefined | Promise<Found | undefined>,
): Promise<Found> {
  const present = await find();
  if (present) return present;
  const installers = installersOf(program);
  for (const installer of installers) {
    if (!(await isAllowed(program, installer))) continue;
    await run(program, installer);
    const installed = await find();
    if (installed) return installed;
  }
  const last = installers.at(-1);
  const advice = last
    ? `Install it with: ${asLine(last)}`
    : "Install it with this system's package manager, and put it on PATH.";
  throw new CoppiceError('missing_program', `${program.title} is not installed.\n${advice}`);
}

/** The path of a program, installed first if it is missing. */
export function obtainProgram(program: Program): Promise<string> {
  return obtain(program, () => copiesOf(program)[0]);
}
