import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { Isolation, Mount, ProcessSpec, SandboxedProcess } from './isolation';
import { baseVariables, INSIDE } from './isolation';
import { machineView } from './mounts';
import type { NetworkPolicy } from './network-policy';
import { loopbackForwards } from './network-policy';
import { spawnGroup } from './process-group';
import { startProxy } from './proxy';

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

async function probe(): Promise<string | null> {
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

function writeEtc(scratch: string): Mount[] {
  const etc = join(scratch, 'etc');
  mkdirSync(etc, { recursive: true });
  for (const [name, text] of Object.entries(ETC)) writeFileSync(join(etc, name), text);
  return Object.keys(ETC).map((name) => ({ source: join(etc, name), target: `/etc/${name}` }));
}

/** The sandbox has no network of its own. The bridge in it leads to a proxy that holds the policy. */
async function openNetwork(policy: NetworkPolicy, scratch: string) {
  const socket = join(scratch, 'proxy');
  return {
    proxy: await startProxy(socket, policy),
    mounts: [
      { source: BRIDGE, target: INSIDE.bridge },
      { source: socket, target: INSIDE.proxy, writable: true },
    ],
    bridge: [
      process.execPath,
      INSIDE.bridge,
      INSIDE.proxy,
      JSON.stringify(loopbackForwards(policy)),
    ],
  };
}

async function spawn(spec: ProcessSpec): Promise<SandboxedProcess> {
  const { cwd, home, scratch, signal } = spec;
  const machine = machineView(spec.hidden);
  const etc = writeEtc(scratch);
  const network = spec.network && (await openNetwork(spec.network, scratch));
  const mounts: Mount[] = [...etc, ...(network?.mounts ?? []), home, ...spec.mounts];
  const argv = [
    'bwrap',
    ...CONFINEMENT,
    ...machine.mounts,
    ...mounts.flatMap(({ source, target, writable }) => [
      writable ? '--bind' : '--ro-bind',
      source,
      target,
    ]),
    ...['--remount-ro', '/', '--chdir', cwd.target],
    ...(network?.bridge ?? []),
    ...spec.argv,
  ];
  // Secrets travel in the environment, since any user of the machine can read arguments.
  const env = { ...machine.variables, ...baseVariables(home.target, '/tmp'), ...spec.variables };
  try {
    const group = await spawnGroup(argv, { cwd: cwd.source, env, signal });
    const ended = group.ended.finally(() => network?.proxy.close());
    return { ...group, ended, refusals: network?.proxy.refusals ?? new Set() };
  } catch (error) {
    network?.proxy.close();
    throw error;
  }
}

export const bubblewrap: Isolation = {
  name: 'bubblewrap',
  confines: true,
  probe,
  locate: ({ target }) => target,
  spawn,
};
