import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { hashOf } from '@coppice/core/base';
import type { ContainerEngine } from '@coppice/machine';
import type {
  Enforcement,
  ImageServer,
  Isolation,
  Place,
  ProcessSpec,
  SandboxedProcess,
} from '../isolation';
import { baseVariables } from '../isolation';
import { type Limits, resolveLimits, WATCHED, withinLimits } from '../limits';
import { loopbackForwards, type NetworkPolicy, PROXY_PORT } from '../network/network-policy';
import { startProxy } from '../network/proxy';
import { withNetworkVariables } from '../network/sandbox-settings';
import { Container, type ContainerPlan } from './container';
import { findEngine, requireEngine, resolveImage } from './engine';
import type { GatewayLink } from './gateway-link';
import { workersUser } from './run-container';

export interface Images {
  project: string;
  /** It has Node. */
  gateway: string;
  /** With `{major}` in place of the version. */
  postgres: string;
}

/** PostgreSQL refuses to be root, and its container holds no file of the machine. */
const SERVER_USER = { uid: 1000, gid: 1000 };

/** Whether an image has a program, by the image's id and the program's name. */
const programsInImages = new Map<string, boolean>();

/** Official images point these at their own folders, which are read-only here. */
function cacheVariables(home: string): Record<string, string> {
  return { CARGO_HOME: `${home}/.cargo`, GOPATH: `${home}/go`, MAVEN_CONFIG: '' };
}

async function openNetwork(gateway: GatewayLink, policy: NetworkPolicy) {
  const proxy = startProxy(policy);
  const stops = await Promise.all([
    gateway.listen(PROXY_PORT, proxy.accept),
    ...loopbackForwards(policy).map((target) =>
      gateway.listen(Number(target.split(':').at(-1)), (client) => proxy.forward(target, client)),
    ),
  ]);
  return {
    refusals: proxy.refusals,
    close(): void {
      for (const stop of stops) stop();
      proxy.close();
    },
  };
}

/** Runs processes from the project's image, through podman or docker. */
export class ContainerIsolation implements Isolation {
  readonly name = 'container';
  readonly confines = true;
  readonly hasMachinePath = false;
  readonly node = 'node';
  private readonly ids = new Map<string, string>();
  /** The container of the last command, which serves the next one if `key` is the same. */
  private kept: { key: string; container: Container } | undefined;

  constructor(
    private readonly images: Images,
    private readonly signal?: AbortSignal,
  ) {}

  async probe(): Promise<string | null> {
    const found = await findEngine();
    return typeof found === 'string' ? found : null;
  }

  async describeLimits(): Promise<Enforcement> {
    const { kind, canLimit } = await requireEngine();
    const by = (can: boolean): string =>
      can ? `by the kernel, through ${kind}` : `not enforced, since ${kind} has no cgroup for it`;
    const { memory, processes, cpus } = canLimit;
    return { memory: by(memory), processes: by(processes), cpus: by(cpus), disk: WATCHED };
  }

  private async idOf(image: string): Promise<string> {
    const id = this.ids.get(image) ?? (await resolveImage(image, this.signal));
    this.ids.set(image, id);
    return id;
  }

  identify(): Promise<string> {
    return this.idOf(this.images.project);
  }

  async brings(program: string): Promise<boolean> {
    const image = await this.identify();
    const known = programsInImages.get(`${image} ${program}`);
    if (known !== undefined) return known;
    const engine = await requireEngine();
    const user = workersUser(engine);
    const container = new Container(engine, { image, user, mounts: [], limits: null });
    try {
      const argv = ['/bin/sh', '-c', 'command -v -- "$0" >/dev/null', program];
      const { ended } = await container.start({ argv, variables: {}, cwd: '/', hasInput: false });
      const { status } = await ended;
      if (status !== null) programsInImages.set(`${image} ${program}`, status === 0);
      return status === 0;
    } finally {
      container.remove();
    }
  }

  locate({ target }: Place): string {
    return target;
  }

  /** The container that was kept, if it fits, or a new one. */
  private async take(engine: ContainerEngine, spec: ProcessSpec, limits: Limits | null) {
    const plan: ContainerPlan = {
      image: await this.identify(),
      gatewayImage: spec.network ? await this.idOf(this.images.gateway) : undefined,
      user: workersUser(engine),
      mounts: [spec.home, ...spec.mounts],
      limits,
    };
    // A folder that was made anew is not the one that is mounted.
    const inodes = plan.mounts.map(({ source }) => statSync(source).ino);
    const key = hashOf([spec.run ?? null, plan, inodes]);
    const { kept } = this;
    if (spec.run === undefined || kept?.key !== key || kept.container.isSpent)
      return { key, container: new Container(engine, plan) };
    this.kept = undefined;
    return kept;
  }

  private async start(engine: ContainerEngine, spec: ProcessSpec, limits: Limits | null) {
    const { home, signal } = spec;
    const taken = await this.take(engine, spec, limits);
    const { container } = taken;
    const remove = (): void => container.remove();
    let network: Awaited<ReturnType<typeof openNetwork>> | undefined;
    const letGo = (): void => {
      signal.removeEventListener('abort', remove);
      network?.close();
    };
    signal.addEventListener('abort', remove);
    try {
      signal.throwIfAborted();
      await container.prepare();
      const { gateway } = container;
      if (gateway && spec.network) network = await openNetwork(gateway, spec.network);
      const own = {
        ...baseVariables(home.target, '/tmp'),
        ...cacheVariables(home.target),
        ...spec.variables,
      };
      const child = await container.start({
        argv: spec.argv,
        variables: network ? withNetworkVariables(own) : own,
        cwd: spec.cwd.target,
        hasInput: spec.run === undefined,
      });
      const ended = child.ended.finally(() => {
        letGo();
        if (container.isSpent) return;
        this.release();
        this.kept = taken;
      });
      return { ...child, ended, refusals: network?.refusals ?? new Set<string>() };
    } catch (error) {
      letGo();
      remove();
      signal.throwIfAborted();
      throw error;
    }
  }

  async spawn(spec: ProcessSpec): Promise<SandboxedProcess> {
    const engine = await requireEngine();
    if (!spec.limits) return this.start(engine, spec, null);
    const limits = resolveLimits(spec.limits, engine);
    return withinLimits(limits, spec, () => this.start(engine, spec, limits));
  }

  async servePostgres({
    major,
    argv,
    variables,
    port,
    socket,
  }: ImageServer): Promise<SandboxedProcess> {
    const container = new Container(await requireEngine(), {
      image: await this.idOf(this.images.postgres.replaceAll('{major}', `${major}`)),
      gatewayImage: await this.idOf(this.images.gateway),
      user: SERVER_USER,
      mounts: [],
      limits: null,
      volume: '/var/tmp',
    });
    const server = createServer((client) => {
      const upstream = container.gateway?.isOpen && container.gateway.dial(port);
      if (upstream) pipeline(client, upstream, client, () => upstream.destroy());
      else client.destroy();
    });
    const close = (): void => {
      server.close();
      container.remove();
    };
    try {
      await once(server.listen(socket), 'listening');
      const child = await container.start({ argv, variables, cwd: '/', hasInput: false });
      return { ...child, ended: child.ended.finally(close), refusals: new Set() };
    } catch (error) {
      close();
      throw error;
    }
  }

  release(): void {
    this.kept?.container.remove();
    this.kept = undefined;
  }
}
