import { join } from 'node:path';
import { confine, INSIDE, type Interior } from './bubblewrap';
import { machineView } from './mounts';
import { loopbackForwards, type NetworkPolicy } from './network-policy';
import { startProxy } from './proxy';
import type { Secrets } from './secrets';

export interface LaunchRequest {
  program: string[];
  variables: Record<string, string>;
  secrets: Secrets;
  isolated: boolean;
  interior: Interior;
  hidden: string[];
  network: NetworkPolicy | null;
  scratch: string;
  /** The home folder without isolation. With it, `interior` mounts one. */
  home: string;
}

export interface Launch {
  argv: string[];
  env: Record<string, string>;
}

function environment(home: string, scratch: string): Record<string, string> {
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

/** Gives `run` the command line that confines a program, and serves its network meanwhile. */
export async function launch<Result extends { output: string }>(
  request: LaunchRequest,
  run: (prepared: Launch) => Promise<Result>,
): Promise<Result> {
  const { program, network, scratch } = request;
  if (!request.isolated) {
    const machine = { ...machineView([]).variables, ...environment(request.home, scratch) };
    return run({ argv: program, env: { ...machine, ...request.variables } });
  }
  const proxySocket = network ? join(scratch, 'proxy') : undefined;
  const { args, variables } = await confine({ ...request, proxySocket });
  const forwards = JSON.stringify(network ? loopbackForwards(network) : []);
  const bridge = network ? [process.execPath, INSIDE.bridge, INSIDE.proxy, forwards] : [];
  // Secrets travel in the environment, since any user of the machine can read arguments.
  const env = { ...variables, ...environment(INSIDE.home, '/tmp'), ...request.variables };

  const proxy = network && proxySocket ? await startProxy(proxySocket, network) : undefined;
  try {
    const result = await run({ argv: ['bwrap', ...args, ...bridge, ...program], env });
    const notes = [...(proxy?.refusals ?? [])].map((reason) => `\n[Network refused: ${reason}]`);
    return {
      ...result,
      output: result.output + request.secrets.redact(notes.slice(0, 10).join('')),
    };
  } finally {
    proxy?.close();
  }
}
