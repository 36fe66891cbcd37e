import { rm, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { isWithin } from '@coppice/core/base';
import type { Isolation, ProcessSpec, SandboxedProcess } from './isolation';
import { baseVariables, ON_THIS_MACHINE } from './isolation';
import { machineView } from './mounts';
import { directNetworkVariables } from './network/sandbox-settings';
import { spawnGroup, watchWorker } from './process-group';

const UNLIMITED = 'not enforced';

async function spawn(spec: ProcessSpec): Promise<SandboxedProcess> {
  const { cwd, home, scratch, signal, orphanSignal } = spec;
  // The home folder is not the real one, so what is meant to be in it is linked there.
  for (const { source, target } of spec.mounts) {
    const isAtHome = source !== target && isWithin(target, home.target);
    if (!isAtHome) continue;
    const link = join(home.source, relative(home.target, target));
    await rm(link, { recursive: true, force: true });
    await symlink(source, link);
  }
  const env = {
    ...machineView([]).variables,
    ...directNetworkVariables(),
    ...baseVariables(home.source, scratch),
    ...spec.variables,
  };
  const options = { cwd: cwd.source, env, signal, morePipes: 1 };
  const group = await spawnGroup(
    [...watchWorker(3, { signal: orphanSignal }), ...spec.argv],
    options,
  );
  return { ...group, refusals: new Set() };
}

/** Runs a process with the worker's own rights. */
export const noIsolation: Isolation = {
  ...ON_THIS_MACHINE,
  name: 'none',
  confines: false,
  probe: async () => null,
  describeLimits: async () => ({
    memory: UNLIMITED,
    processes: UNLIMITED,
    cpus: UNLIMITED,
    disk: UNLIMITED,
  }),
  locate: ({ source }) => source,
  spawn,
};
