import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  count,
  gitProblem,
  messageOf,
  PROVIDER_KEY_VARIABLES,
  type WorkerView,
} from '@coppice/core';
import { BUBBLEWRAP, copiesOf, findPostgres, postgresProgram } from '@coppice/machine';
import { execa } from 'execa';
import { type Api, currentAddress } from '../client/api';
import { storedLogin } from '../client/stored-login';
import { homeFolder } from '../home';
import { withPastableCommands } from '../installation';
import { outsideServers } from '../launcher/outside-servers';
import { clusterMajor } from '../launcher/postgres';
import { runningServer } from '../running-server';
import { columns } from '../terminal/layout';
import { style } from '../terminal/style';

const MARKS = { ok: style.green('✓'), warning: style.yellow('!'), failed: style.red('✗') };

export interface Finding {
  name: string;
  status: keyof typeof MARKS;
  detail: string;
}

type Verdict = [status: Finding['status'], detail: string];

const WITHOUT_ISOLATION =
  'Only the sample can run commands. To run them unconfined, run: agents config set sandbox.isolation none';

async function git(): Promise<Verdict> {
  const { stdout, failed } = await execa('git', ['--version'], { reject: false });
  const problem = gitProblem(failed ? undefined : stdout);
  return problem ? ['failed', problem] : ['ok', stdout.replace('git version ', '')];
}

function dataFolder(): Verdict {
  const home = homeFolder();
  let nearest = home;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/`, constants.W_OK | constants.X_OK);
    return ['ok', nearest === home ? home : `${home} (made on the first start)`];
  } catch {
    return ['failed', `Cannot write in ${nearest}. Set COPPICE_HOME to another folder.`];
  }
}

async function database(): Promise<Verdict> {
  if (outsideServers().databaseUrl) return ['ok', 'An outside server, from COPPICE_DATABASE_URL'];
  const major = clusterMajor(homeFolder());
  const found = await findPostgres(major);
  if (found) return ['ok', `PostgreSQL ${found.major} in ${found.folder}`];
  return ['warning', `${postgresProgram(major).title} is missing. To install it, run: agents up`];
}

async function localIsolation(): Promise<Verdict> {
  if (process.platform !== 'linux') return ['warning', `It needs Linux. ${WITHOUT_ISOLATION}`];
  const [bwrap] = copiesOf(BUBBLEWRAP);
  if (!bwrap) return ['warning', 'bubblewrap is missing. To install it, run: agents up'];
  const probe = ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true'];
  const { failed, stderr } = await execa(bwrap, probe, { reject: false });
  return failed ? ['warning', `${stderr}. ${WITHOUT_ISOLATION}`] : ['ok', bwrap];
}

function modelKeys(providers: string[], where: string): Verdict {
  if (providers.length > 0) return ['ok', [...new Set(providers)].join(', ')];
  const names = Object.values(PROVIDER_KEY_VARIABLES).join(', ');
  return ['warning', `None ${where}. Playbooks need none; for a hosted model set one of ${names}.`];
}

function localKeys(): Verdict {
  const providers = Object.entries(PROVIDER_KEY_VARIABLES).filter(([, name]) => process.env[name]);
  return modelKeys(
    providers.map(([provider]) => provider),
    'in this shell',
  );
}

function workerIsolation(workers: WorkerView[]): Verdict {
  const problem = workers.find((worker) => worker.isolation_problem);
  return problem
    ? ['warning', `On ${problem.host}: ${problem.isolation_problem} ${WITHOUT_ISOLATION}`]
    : ['ok', 'Every worker isolates commands'];
}

async function finding(name: string, look: () => Verdict | Promise<Verdict>): Promise<Finding> {
  try {
    const [status, detail] = await look();
    return { name, status, detail };
  } catch (error) {
    return { name, status: 'failed', detail: messageOf(error) };
  }
}

/** What workers report of their own machines counts for more than what this one can see. */
export async function examine(api: Api): Promise<Finding[]> {
  let workers: WorkerView[] | undefined;
  const server = await finding('server', async () => {
    if (
      !process.env.COPPICE_URL &&
      !storedLogin(homeFolder())?.url &&
      !runningServer(homeFolder())
    ) {
      return ['warning', 'Not running. Start it with: agents up'];
    }
    const status = await api.status(undefined, { signal: AbortSignal.timeout(10_000) });
    workers = status.workers;
    return ['ok', `${currentAddress().url} as ${status.user.name}, queue in ${status.queue}`];
  });
  const alive = workers ?? [];
  const findings = await Promise.all([
    finding('node', () => ['ok', process.versions.node]),
    finding('git', git),
    finding('data folder', dataFolder),
    finding('database', database),
    server,
    workers &&
      finding('workers', () =>
        alive.length > 0
          ? ['ok', count(alive.length, 'worker')]
          : ['failed', 'None is running. Start one with: agents worker'],
      ),
    finding('isolation', () => (alive.length > 0 ? workerIsolation(alive) : localIsolation())),
    finding('model keys', () =>
      alive.length > 0
        ? modelKeys(
            alive.flatMap((worker) => worker.providers),
            "in the workers' environment",
          )
        : localKeys(),
    ),
  ]);
  return findings.filter((found) => found !== undefined);
}

export function renderFindings(findings: Finding[]): string {
  return columns(
    findings.map(({ name, status, detail }) => [
      `${MARKS[status]} ${name}`,
      withPastableCommands(detail),
    ]),
  );
}
