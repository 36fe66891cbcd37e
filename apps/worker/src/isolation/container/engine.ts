import { hostname } from 'node:os';
import { CoppiceError } from '@coppice/core/base';
import { type ContainerEngine, findContainerEngine } from '@coppice/machine';
import { execa } from 'execa';
import { inTurn } from '../../process/turns';

// The engine's commands, other than the one that runs a container.

export const OWNER_LABEL = 'coppice.worker';
/** Names this worker on its containers, as on its folder. */
export const OWNER = `${hostname()}-${process.pid}`;

let proven: ContainerEngine | undefined;

/** The engine, or why there is none. */
export async function findEngine(): Promise<ContainerEngine | string> {
  const found = proven ?? (await findContainerEngine());
  if (typeof found === 'object') proven = found;
  return found;
}

export async function requireEngine(): Promise<ContainerEngine> {
  const found = await findEngine();
  if (typeof found === 'object') return found;
  throw new CoppiceError('no_isolation', `Commands cannot be isolated here: ${found}.`);
}

/** The id of an image, which is pulled if the engine lacks it. A tag that has moved is not pulled again. */
export async function resolveImage(name: string, cancelSignal?: AbortSignal): Promise<string> {
  const { program, kind } = await requireEngine();
  const run = (...args: string[]) =>
    execa(program, args, { reject: false, cancelSignal, stdin: 'ignore' });
  const inspect = () => run('image', 'inspect', '--format', '{{.Id}}', name);
  const present = await inspect();
  if (!present.failed) return present.stdout;
  const pulled = await inTurn(`pull ${name}`, () => run('pull', '--quiet', withRegistry(name)));
  const fetched = pulled.failed ? pulled : await inspect();
  cancelSignal?.throwIfAborted();
  if (!fetched.failed) return fetched.stdout;
  const cause = fetched.stderr.trim().split('\n').at(-1);
  const message = `The image ${name} is not on the worker's machine, and ${kind} could not pull it: ${cause}\nPull or build it there, and resume the plan.`;
  throw new CoppiceError('missing_image', message);
}

/** To Docker a name with no registry is on Docker Hub. Podman would ask which is meant. */
function withRegistry(name: string): string {
  return /^(localhost|[^/]*[.:][^/]*)\//.test(name) ? name : `docker.io/${name}`;
}

/** Removes the containers of workers that died together with the watchers that would have. */
export async function removeOrphans(isDead: (owner: string) => boolean): Promise<void> {
  const engine = await findEngine();
  if (typeof engine === 'string') return;
  const run = async (...args: string[]): Promise<string[]> =>
    (await execa(engine.program, args, { reject: false, lines: true })).stdout;
  const ids = await run('ps', '--all', '--quiet', '--filter', `label=${OWNER_LABEL}`);
  if (ids.length === 0) return;
  const format = `{{.Id}} {{index .Config.Labels "${OWNER_LABEL}"}}`;
  const orphans = (await run('container', 'inspect', '--format', format, ...ids))
    .map((line) => line.split(' '))
    .filter(([, owner = '']) => isDead(owner));
  // One at a time, since podman will not remove a gateway before the container that shares its network.
  for (const [id = ''] of orphans) await run('rm', '--force', '--volumes', id);
}
