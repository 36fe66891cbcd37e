import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, symlink } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { isWithin, type Network } from '@coppice/core';
import { execa } from 'execa';
import { INSIDE, type Interior } from './bubblewrap';
import type { CommandRequest, CommandResult } from './command';
import { Folder, withScratchFolder } from './folder';
import { guestView, type Mount } from './guest-mounts';
import { type Launch, launch } from './launch';
import { Output } from './output';
import { endOfGroup, killGroup } from './process-group';
import type { Secrets } from './secrets';

/** A long-lived program that the worker speaks with: a coding agent, or an MCP server. */
export interface Guest {
  command: readonly string[];
  /** Paths of the machine that it may read. */
  mounts: readonly string[];
  /** What it may reach, besides what the plan's commands may. */
  network: Network;
  /** Ports on the machine's loopback that appear on its own. */
  ports: readonly number[];
  /** It gets these, and none of the project's secrets: nobody can keep them from its model. */
  variables: Record<string, string>;
  secrets: Secrets;
  /** The program is killed when this settles. It resolves with what went wrong, if anything. */
  talk(channel: Channel): Promise<string | null>;
}

export interface Channel {
  stdin: Writable;
  stdout: Readable;
  /** Its working folder, as it sees it. */
  cwd: string;
  /** Resolves with how it ended, such as "exited with status 1". */
  ended: Promise<string>;
  /** Adds to the output that is kept for people, which starts as its error stream. */
  log(text: Buffer): void;
}

export type Surroundings = Pick<
  CommandRequest,
  'isolated' | 'hidden' | 'network' | 'variables' | 'signal'
>;

/** The work tree that a guest is in. */
interface Place {
  interior: Interior;
  folder: string;
  home: string;
}

/** Without a process namespace, a watcher ends the group once the worker's end of a pipe closes. */
const WATCHED = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-';

/** A copy of what setup left in the home folder, so that nothing a guest stores there outlives it. */
async function makeHome(home: string, from: string | undefined, mounts: Mount[]): Promise<void> {
  if (from) await execa('cp', ['-RPp', from, home]);
  else await mkdir(home);
  for (const { target } of mounts) {
    // A link that a command left in the way would lead the mount elsewhere.
    await new Folder(home).makeRoomFor(target);
    await rm(join(home, target), { recursive: true, force: true });
  }
}

async function attend(
  { argv: [program = '', ...args], env }: Launch,
  guest: Guest,
  { isolated, signal }: Surroundings,
  { interior, folder }: Omit<Place, 'home'>,
): Promise<CommandResult> {
  signal.throwIfAborted();
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: folder,
    env,
    detached: true,
    stdio: isolated ? ['pipe', 'pipe', 'pipe'] : ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const { stdin, stdout, stderr } = child;
  const output = new Output();
  const log = (text: Buffer): void => output.add(text);
  stderr.on('data', log);
  // Writing to a program that has gone is reported as its exit.
  stdin.on('error', () => {});
  const ended = endOfGroup(child, signal).then(({ how }) => how);

  let failure: string | null;
  try {
    signal.throwIfAborted();
    const cwd = isolated ? interior.cwd : folder;
    failure = await guest.talk({ stdin, stdout, cwd, ended, log });
  } finally {
    killGroup(child);
    stdout.resume();
    await ended;
  }
  signal.throwIfAborted();
  return {
    command: guest.command.join(' '),
    output: output.text(guest.secrets),
    failure,
    ms: Math.round(performance.now() - started),
    stopped: failure !== null,
  };
}

/** Runs a guest in a work tree, or with no `place`, in an empty folder. Nothing of it outlives this. */
export function runGuest(
  guest: Guest,
  around: Surroundings,
  place?: Place,
): Promise<CommandResult> {
  const { isolated, hidden } = around;
  const { open = false, listed = [], own = [] } = around.network ?? {};
  const [name = '', ...args] = guest.command;
  const { program, mounts } = guestView(name, guest.mounts, hidden, own);
  const network = {
    open: open || guest.network === true,
    listed: [
      ...listed,
      ...(Array.isArray(guest.network) ? guest.network : []),
      ...guest.ports.map((port) => `127.0.0.1:${port}`),
    ],
    own,
  };

  return withScratchFolder(async (scratch) => {
    const home = join(scratch, 'home');
    const outermost = mounts.filter(
      (mount, at) =>
        !mounts.some(({ target }, other) =>
          target === mount.target ? other < at : isWithin(mount.target, target),
        ),
    );
    const atHome = outermost.filter(({ target }) => !isAbsolute(target));
    await makeHome(home, place?.home, atHome);
    for (const { source, target } of atHome.filter(({ isLink }) => isLink || !isolated)) {
      await symlink(source, join(home, target));
    }

    const binds = outermost
      .filter(({ isLink }) => !isLink)
      .flatMap(({ source, target }) => [
        ...['--ro-bind', source, isAbsolute(target) ? target : join(INSIDE.home, target)],
      ]);
    const interior = {
      mounts: [...(place?.interior.mounts ?? []), '--bind', home, INSIDE.home, ...binds],
      cwd: place?.interior.cwd ?? INSIDE.home,
    };
    const request = {
      program: [...(isolated ? [] : ['/bin/sh', '-c', WATCHED, 'sh']), program, ...args],
      variables: { ...around.variables, ...guest.variables },
      secrets: guest.secrets,
      ...{ isolated, interior, hidden, network, scratch, home },
    };
    const folder = place?.folder ?? home;
    return launch(request, (prepared) => attend(prepared, guest, around, { interior, folder }));
  });
}
