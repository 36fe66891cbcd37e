import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { machineView } from './mounts';
import type { WorkTree } from './work-tree';

/** Where things are inside every sandbox. Being the same everywhere lets a setup's result be reused. */
export const INSIDE = {
  work: '/coppice/work',
  home: '/coppice/home',
  objects: '/coppice/objects',
  bridge: '/coppice/bridge.mjs',
  proxy: '/coppice/proxy.sock',
};

const CONFINEMENT = [
  ...['--unshare-all', '--unshare-user', '--uid', '1000', '--gid', '1000', '--hostname', 'sandbox'],
  ...['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
  ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--tmpfs', '/var/tmp'],
];

const ETC = {
  passwd: `agent:x:1000:1000::${INSIDE.home}:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n`,
  group: 'agent:x:1000:\nnogroup:x:65534:\n',
  hosts: '127.0.0.1 localhost sandbox\n::1 localhost\n',
};

/** The bundler writes the bridge beside the worker's own code. */
const BRIDGE = fileURLToPath(new URL('./bridge.js', import.meta.url));

let isProven = false;

/** Why commands cannot be isolated on this machine, or null if they can. */
export async function isolationProblem(): Promise<string | null> {
  if (isProven) return null;
  if (process.platform !== 'linux') return 'bubblewrap runs only on Linux';
  const trial = await execa('bwrap', [...CONFINEMENT, ...machineView([]).mounts, 'true'], {
    reject: false,
  });
  isProven = !trial.failed;
  if (isProven) return null;
  return trial.code === 'ENOENT'
    ? 'bubblewrap is not installed'
    : trial.stderr || 'bubblewrap failed';
}

/** What a sandbox has besides the machine's programs. */
export interface Interior {
  /** Arguments for bubblewrap. */
  mounts: string[];
  cwd: string;
}

/** Where the project's own folder is, as a command sees it. */
export function insideFolderOf(tree: WorkTree): string {
  return join(INSIDE.work, tree.view.folder);
}

export function interiorOf(tree: WorkTree, writable: boolean): Interior {
  const bind = writable ? '--bind' : '--ro-bind';
  const mounts = [
    ...['--ro-bind', tree.mirror.objects, INSIDE.objects],
    ...[bind, tree.home, INSIDE.home, bind, tree.disk.root, INSIDE.work],
  ];
  return { mounts, cwd: insideFolderOf(tree) };
}

export interface Confinement {
  /** A folder that lasts as long as the process. */
  scratch: string;
  interior: Interior;
  /** The data folder and the real resource. */
  hidden: string[];
  proxySocket?: string;
}

export async function confine({
  scratch,
  interior,
  hidden,
  proxySocket,
}: Confinement): Promise<{ args: string[]; variables: Record<string, string> }> {
  const etc = join(scratch, 'etc');
  await mkdir(etc, { recursive: true });
  for (const [name, text] of Object.entries(ETC)) await writeFile(join(etc, name), text);

  const { mounts, variables } = machineView(hidden);
  const args = [
    ...CONFINEMENT,
    ...mounts,
    ...Object.keys(ETC).flatMap((name) => ['--ro-bind', join(etc, name), `/etc/${name}`]),
    ...(proxySocket
      ? ['--ro-bind', BRIDGE, INSIDE.bridge, '--bind', proxySocket, INSIDE.proxy]
      : []),
    ...interior.mounts,
    ...['--remount-ro', '/', '--chdir', interior.cwd],
  ];
  return { args, variables };
}
