import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onPath, tryBubblewrap } from '@coppice/machine';
import {
  capProcesses,
  describeLimits,
  findExcess,
  machineSize,
  offerToOomKiller,
  pinToCpus,
} from './bubblewrap-limits';
import type { Isolation, Mount, ProcessSpec, SandboxedProcess } from './isolation';
import { baseVariables, INSIDE, ON_THIS_MACHINE } from './isolation';
import { type Limits, resolveLimits, withinLimits } from './limits';
import { machineView } from './mounts';
import type { NetworkPolicy } from './network/network-policy';
import { loopbackForwards, PROXY_PORT } from './network/network-policy';
import { startProxy } from './network/proxy';
import { withNetworkVariables, writeNetworkFiles } from './network/sandbox-settings';
import { spawnGroup, watchWorker } from './process-group';
import { writeUserFiles } from './user-files';

const USER = { uid: 1000, gid: 1000 };

const CONFINEMENT = [
  ...['--unshare-all', '--unshare-user', '--uid', `${USER.uid}`, '--gid', `${USER.gid}`],
  ...['--hostname', 'sandbox', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
  ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--tmpfs', '/var/tmp'],
];

let isProven = false;

async function probe(): Promise<string | null> {
  const problem = isProven ? null : await tryBubblewrap(onPath('bwrap'));
  isProven = !problem;
  return problem;
}

/** The sandbox has no network of its own. The bridge in it leads to a proxy that holds the policy. */
async function openNetwork(policy: NetworkPolicy, scratch: string) {
  const support = await writeNetworkFiles(scratch, 'bridge');
  const socket = join(scratch, 'proxy');
  const proxy = startProxy(policy);
  const server = createServer({ allowHalfOpen: true }, proxy.accept).listen(socket);
  await once(server, 'listening');
  const forwards = JSON.stringify(loopbackForwards(policy));
  return {
    refusals: proxy.refusals,
    mounts: [support, { source: socket, target: INSIDE.proxy, writable: true }],
    bridge: [
      process.execPath,
      `${INSIDE.support}/bridge.mjs`,
      INSIDE.proxy,
      `${PROXY_PORT}`,
      forwards,
    ],
    close(): void {
      server.close();
      proxy.close();
    },
  };
}

/** With the command's options, Node would not start the bridge beside a package.json that is broken. */
function pastTheBridge({
  NODE_OPTIONS = '',
  ...rest
}: Record<string, string>): Record<string, string> {
  return { ...rest, COMMAND_NODE_OPTIONS: NODE_OPTIONS };
}

async function start(spec: ProcessSpec, limits: Limits | null) {
  const { cwd, home, scratch, signal } = spec;
  const machine = machineView(spec.hidden);
  const etc = writeUserFiles(scratch, USER);
  const network = spec.network && (await openNetwork(spec.network, scratch));
  const mounts: Mount[] = [...etc, ...(network?.mounts ?? []), home, ...spec.mounts];
  // `--die-with-parent` holds only once the sandbox is set up. Until then, one watcher ends
  // bubblewrap's own group, and another the new session inside.
  const argv = [
    ...watchWorker(5, { passesOn: true }),
    ...(limits ? pinToCpus(limits) : []),
    ...[onPath('bwrap') ?? 'bwrap', '--args', '3', '--info-fd', '4'],
    ...CONFINEMENT,
    ...machine.mounts,
    ...mounts.flatMap(({ source, target, writable }) => [
      writable ? '--bind' : '--ro-bind',
      source,
      target,
    ]),
    ...['--remount-ro', '/', '--chdir', cwd.target],
    ...watchWorker(5),
    ...(limits ? capProcesses(limits) : []),
    ...(network?.bridge ?? []),
    ...spec.argv,
  ];
  const own = { ...machine.variables, ...baseVariables(home.target, '/tmp'), ...spec.variables };
  const variables = network ? pastTheBridge(withNetworkVariables(own)) : own;
  try {
    const group = await spawnGroup(argv, { cwd: '/', env: {}, signal, morePipes: 3 });
    const [settings, info] = group.pipes;
    if (limits) offerToOomKiller(group.pid);
    // Any user of the machine can read arguments, and LD_PRELOAD would hold for bubblewrap itself.
    const setters = Object.entries(variables).map(([name, it]) => `--setenv\0${name}\0${it}\0`);
    settings?.end(setters.join(''));
    let firstPid: number | undefined;
    if (info)
      void text(info)
        .then((json) => {
          firstPid = JSON.parse(json)['child-pid'];
        })
        // It says nothing if it fails to start, which its exit reports.
        .catch(() => {});
    return {
      ...group,
      ended: group.ended.finally(() => network?.close()),
      refusals: network?.refusals ?? new Set<string>(),
      findExcess: () => (firstPid && limits ? findExcess(firstPid, limits) : undefined),
    };
  } catch (error) {
    network?.close();
    throw error;
  }
}

function spawn(spec: ProcessSpec): Promise<SandboxedProcess> {
  if (!spec.limits) return start(spec, null);
  const limits = resolveLimits(spec.limits, machineSize());
  return withinLimits(limits, spec, () => start(spec, limits));
}

export const bubblewrap: Isolation = {
  ...ON_THIS_MACHINE,
  name: 'bubblewrap',
  confines: true,
  probe,
  describeLimits,
  locate: ({ target }) => target,
  spawn,
};
