import { execa } from 'execa';
import { onPath } from './programs';

const INFO_MS = 20_000;

export interface ContainerEngine {
  kind: 'podman' | 'docker';
  program: string;
  /** Root in its containers is the user who runs it. */
  isRootless: boolean;
  /** Of the machine that it runs on, which may be a virtual one. */
  memory: number;
  cpus: number;
  /** The limits that its kernel lets it set. */
  canLimit: { memory: boolean; processes: boolean; cpus: boolean };
}

interface PodmanInfo {
  host: {
    memTotal: number;
    cpus: number;
    cgroupControllers: string[] | null;
    security: { rootless: boolean };
  };
}

interface DockerInfo {
  MemTotal: number;
  NCPU: number;
  MemoryLimit: boolean;
  PidsLimit: boolean;
  CpuCfsQuota: boolean;
  SecurityOptions: string[] | null;
  ServerErrors?: string[];
}

/** What answers counts, and not the program's name: `docker` is often a link to podman. */
export function readEngineInfo(program: string, json: string): ContainerEngine | string {
  const info: PodmanInfo | DockerInfo = JSON.parse(json);
  if ('host' in info) {
    const { memTotal, cpus, cgroupControllers, security } = info.host;
    const has = (controller: string): boolean => cgroupControllers?.includes(controller) ?? false;
    const canLimit = { memory: has('memory'), processes: has('pids'), cpus: has('cpu') };
    const isRootless = security.rootless;
    return { kind: 'podman', program, isRootless, memory: memTotal, cpus, canLimit };
  }
  if (info.ServerErrors?.length) return info.ServerErrors.join(' ');
  return {
    kind: 'docker',
    program,
    isRootless: info.SecurityOptions?.includes('name=rootless') ?? false,
    memory: info.MemTotal,
    cpus: info.NCPU,
    canLimit: { memory: info.MemoryLimit, processes: info.PidsLimit, cpus: info.CpuCfsQuota },
  };
}

async function ask(program: string): Promise<ContainerEngine | string> {
  const how = { reject: false, timeout: INFO_MS };
  const result = await execa(program, ['info', '--format', '{{json .}}'], how);
  if (!result.failed) return readEngineInfo(program, result.stdout);
  return result.stderr.trim().split('\n').at(-1) || (result.shortMessage ?? 'it failed');
}

/** The first engine that answers, or why none can be used. */
export async function findContainerEngine(): Promise<ContainerEngine | string> {
  const chosen = process.env.COPPICE_CONTAINER_ENGINE?.trim();
  const problems: string[] = [];
  for (const name of chosen ? [chosen] : ['podman', 'docker']) {
    const program = onPath(name);
    const found = program && (await ask(program));
    if (typeof found === 'object') return found;
    if (found) problems.push(`${name} does not answer (${found.replace(/\.$/, '')})`);
  }
  if (problems.length > 0) return problems.join(', and ');
  return chosen ? `${chosen} is not installed` : 'neither podman nor docker is installed';
}
