import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { ProjectLimits } from '@coppice/core/definitions';
import type { NetworkPolicy } from './network/network-policy';
import type { Ending } from './process-group';

// How a process is kept from the machine. Each back end is one file that implements `Isolation`.

/** Where things are inside every sandbox. Being the same everywhere lets a setup's result be reused. */
export const INSIDE = {
  work: '/coppice/work',
  home: '/coppice/home',
  objects: '/coppice/objects',
  support: '/coppice/support',
  proxy: '/coppice/proxy.sock',
};

/** A path of the machine, and where a confined process finds it. */
export interface Place {
  source: string;
  target: string;
}

export interface Mount extends Place {
  writable?: boolean;
}

/** What a process has besides the machine's programs. */
export interface MountPlan {
  cwd: Place;
  home: Mount;
  mounts: Mount[];
}

export interface ProcessSpec extends MountPlan {
  argv: string[];
  variables: Record<string, string>;
  /** Folders that stay out of sight, such as the data folder and the real resources. */
  hidden: readonly string[];
  network: NetworkPolicy | null;
  /** Null for a server of Coppice's own. What a project leaves out has a default. */
  limits: ProjectLimits | null;
  /** Processes of one run may share a container, one after another. They get no input. */
  run?: string;
  /** An empty folder that lasts as long as the process. */
  scratch: string;
  /** Kills the process when it aborts. */
  signal: AbortSignal;
  /** For a server that must tidy up if the worker dies. Default: KILL. */
  orphanSignal?: 'QUIT';
}

/** Nothing that it starts outlives it, and it does not outlive the worker. */
export interface SandboxedProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  ended: Promise<Ending>;
  /** Why connections were refused, so far. */
  refusals: ReadonlySet<string>;
  kill(): void;
}

/** How each limit is enforced on this machine, in words. */
export type Enforcement = Record<keyof ProjectLimits, string>;

/** PostgreSQL from an image, with no network, which the worker reaches at `socket`. */
export interface ImageServer {
  major: number;
  argv: string[];
  variables: Record<string, string>;
  port: number;
  socket: string;
}

/** Serves one sandbox. */
export interface Isolation {
  name: string;
  /** Whether read-only mounts, hidden folders and the network policy hold. */
  confines: boolean;
  /** Whether a process has the programs on the worker's PATH. */
  hasMachinePath: boolean;
  /** The command that starts Node for a process. */
  node: string;
  /** Why it cannot be used on this machine, or null if it can. */
  probe(): Promise<string | null>;
  describeLimits(): Promise<Enforcement>;
  /** Changes when the programs that it offers do, so that a setup's result is not used with others. */
  identify(): Promise<string>;
  /** Whether it brings this program along, so that the machine need not have it. */
  brings(program: string): Promise<boolean>;
  /** The path by which a process reaches the place. */
  locate(place: Place): string;
  spawn(spec: ProcessSpec): Promise<SandboxedProcess>;
  /** Present where the machine's own PostgreSQL cannot run. */
  servePostgres?(server: ImageServer): Promise<SandboxedProcess>;
  /** Ends what it has kept for the next process. */
  release(): void;
}

/** What holds for the back ends that run the machine's own programs. */
export const ON_THIS_MACHINE = {
  hasMachinePath: true,
  node: process.execPath,
  identify: async () => process.version,
  brings: async () => false,
  release() {},
} satisfies Partial<Isolation>;

/** All that is decided for a process by where it runs, and not by what it is. */
export interface Confinement
  extends Pick<ProcessSpec, 'hidden' | 'network' | 'variables' | 'limits' | 'run' | 'signal'> {
  isolation: Isolation;
  /** Paths of the machine that it may read. */
  shown: readonly string[];
  /** The URLs of the servers whose sockets none of those may hold. */
  servers: readonly string[];
}

/** The variables that every process starts with. */
export function baseVariables(home: string, scratch: string): Record<string, string> {
  return {
    HOME: home,
    USER: 'agent',
    LANG: 'C.UTF-8',
    TERM: 'dumb',
    CI: 'true',
    TMPDIR: scratch,
    // Download caches would only swell the stored result of setup.
    npm_config_cache: join(scratch, 'npm'),
    npm_config_update_notifier: 'false',
    PIP_CACHE_DIR: join(scratch, 'pip'),

    PYTHONDONTWRITEBYTECODE: '1',
  };
}
