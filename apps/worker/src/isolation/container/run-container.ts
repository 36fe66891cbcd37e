import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Duplex, Readable, Writable } from 'node:stream';
import type { ContainerEngine } from '@coppice/machine';
import { PROXY_VARIABLES } from '@coppice/machine/company-network';
import type { Mount } from '../isolation';
import type { Limits } from '../limits';
import type { User } from '../user-files';
import { OWNER, OWNER_LABEL } from './engine';

export interface ContainerSpec {
  /** The image's id. */
  image: string;
  argv: [string, ...string[]];
  user: User;
  mounts: Mount[];
  limits: Limits | null;
  /** The name of the container whose loopback it shares. Without one, it has only its own. */
  gateway?: string;
  /** A folder on the engine's disk that goes when the container does. */
  volume?: string;
}

export interface RunningContainer {
  name: string;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Resolves with its status, once the engine has let go of it. */
  ended: Promise<number | null>;
  remove(): void;
}

/**
 * A watcher removes the container when the worker's end of a pipe closes, which is how the worker
 * ends it and also what happens when the worker dies. It tries for as long as the engine's client
 * runs, since the container may not have been made yet.
 */
const WATCHED = `(read _ <&3; while :; do "$1" rm --force --volumes "$0"; kill -0 $$ || break; sleep 1; kill -0 $$ || break; done) </dev/null >/dev/null 2>&1 &
exec "$@" 3<&-`;

/** The user whose files are the worker's own. */
export function workersUser({ kind, isRootless }: ContainerEngine): User {
  if (kind === 'docker' && isRootless) return { uid: 0, gid: 0 };
  return { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 };
}

/** Engines read this as a line of CSV. */
function mountOption({ source, target, writable }: Mount): string {
  const fields = ['type=bind', `source=${source}`, `target=${target}`];
  const quoted = fields.map((field) => `"${field.replaceAll('"', '""')}"`);
  return `--mount=${[...quoted, ...(writable ? [] : ['readonly'])].join(',')}`;
}

function limitOptions({ canLimit, cpus }: ContainerEngine, limits: Limits): string[] {
  const { memory } = limits;
  return [
    canLimit.memory && [`--memory=${memory}`, `--memory-swap=${memory}`],
    canLimit.processes && `--pids-limit=${limits.processes}`,
    canLimit.cpus && limits.cpus < cpus && `--cpus=${limits.cpus}`,
    `--shm-size=${memory}`,
    '--oom-score-adj=1000',
  ].flatMap((option) => option || []);
}

/** Podman asks for more files and processes than some machines let it have. It lowers its own to `pid_max`. */
function ownUlimits(): string[] {
  if (process.platform !== 'linux') return [];
  const limits = readFileSync('/proc/self/limits', 'utf8');
  const hard = (title: string): number =>
    Number(new RegExp(`^Max ${title}\\s+\\S+\\s+(\\d+)`, 'm').exec(limits)?.[1] ?? 2 ** 20);
  const files = hard('open files');
  const pids = Math.min(
    hard('processes'),
    Number(readFileSync('/proc/sys/kernel/pid_max', 'utf8')),
  );
  return [`--ulimit=nofile=${files}:${files}`, `--ulimit=nproc=${pids}:${pids}`];
}

function podmanOptions({ isRootless }: ContainerEngine, { gateway }: ContainerSpec): string[] {
  return [
    ...['--read-only-tmpfs=false', '--image-volume=ignore', '--systemd=false', ...ownUlimits()],
    ...(gateway ? [`--uts=container:${gateway}`] : []),
    ...(isRootless ? [gateway ? `--userns=container:${gateway}` : '--userns=keep-id'] : []),
  ];
}

function runOptions(engine: ContainerEngine, spec: ContainerSpec): string[] {
  const { user, gateway, limits, volume } = spec;
  const [entry, ...args] = spec.argv;
  return [
    ...['--interactive', '--rm', '--stop-timeout=0', '--no-healthcheck', '--log-driver=none'],
    ...['--read-only', '--cap-drop=ALL', '--security-opt=no-new-privileges'],
    // SELinux would refuse the mounts, and relabelling them would change the machine's own files.
    '--security-opt=label=disable',
    `--label=${OWNER_LABEL}=${OWNER}`,
    `--user=${user.uid}:${user.gid}`,
    '--workdir=/',
    ...(gateway ? [`--network=container:${gateway}`] : ['--network=none', '--hostname=sandbox']),
    // Both engines would hand on the machine's proxy, with its password.
    ...[...PROXY_VARIABLES, 'FTP_PROXY', 'ftp_proxy'].map((name) => `--env=${name}=`),
    ...['/tmp', '/var/tmp'].map((folder) =>
      folder === volume ? `--volume=${folder}` : `--tmpfs=${folder}:rw,exec,mode=1777`,
    ),
    ...spec.mounts.map(mountOption),
    ...(limits ? limitOptions(engine, limits) : []),
    ...(engine.kind === 'podman' ? podmanOptions(engine, spec) : []),
    ...[`--entrypoint=${entry}`, spec.image, ...args],
  ];
}

export function runContainer(engine: ContainerEngine, spec: ContainerSpec): RunningContainer {
  const name = `coppice-${randomBytes(8).toString('hex')}`;
  const argv = [engine.program, 'run', `--name=${name}`, ...runOptions(engine, spec)];
  const child = spawn('/bin/sh', ['-c', WATCHED, name, ...argv], {
    cwd: '/',
    // So that the watcher outlives a signal to the worker's group.
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const { stdin, stdout, stderr } = child;
  const remove = (): void => void (child.stdio[3] as Duplex).destroy();
  stdin.on('error', () => {});
  child.once('exit', remove);
  const ended = new Promise<number | null>((resolve) => {
    child.once('close', resolve).once('error', () => resolve(null));
  });
  return { name, stdin, stdout, stderr, ended, remove };
}
