import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { WorkerAbilities } from '@coppice/core';
import {
  AGENT_PROGRAMS,
  agentOffers,
  count,
  describeEnforcement,
  gitProblem,
  KNOWN_AGENTS,
  messageOf,
  PROVIDER_KEY_VARIABLES,
  providerOffers,
  providersWithKeys,
  type WorkerView,
} from '@coppice/core';
import { BUBBLEWRAP, copiesOf, findPostgres, onPath, postgresProgram } from '@coppice/machine';
import { execa } from 'execa';
import { type Api, currentAddress } from '../client/api';
import { storedLogin } from '../client/stored-login';
import { homeFolder } from '../home';
import { withPastableCommands } from '../installation';
import { outsideServers } from '../launcher/outside-servers';
import { clusterMajor } from '../launcher/postgres';
import { adviseOnIsolation, examineIsolation } from '../machine/isolation';
import { nodeProblem } from '../machine/node-version';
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
  const [bwrap] = copiesOf(BUBBLEWRAP);
  if (!bwrap && process.platform === 'linux')
    return ['warning', 'bubblewrap is missing. To install it, run: agents up'];
  const facts = await examineIsolation();
  return facts.isolation_problem ? ['warning', adviseOnIsolation(facts)] : ['ok', bwrap ?? ''];
}

function thisShell(): WorkerAbilities {
  return {
    programs: AGENT_PROGRAMS.filter(onPath),
    providers: providersWithKeys(process.env),
  };
}

function modelKeys(found: WorkerAbilities[], where: string): Verdict {
  const providers = providerOffers(found).map(({ provider }) => provider);
  if (providers.length > 0) {
    const advice = `Each of their models is an actor. To list some, run: agents actor models ${providers[0]}`;
    return ['ok', `${providers.join(', ')}. ${advice}`];
  }
  const names = Object.values(PROVIDER_KEY_VARIABLES).join(', ');
  return [
    'warning',
    `None ${where}. Playbooks need none; for a hosted model store one of ${names}, with: agents secret set NAME`,
  ];
}

/** One finding for each known coding agent that is installed. */
function codingAgents(found: WorkerAbilities[], actors: string[]): Finding[] {
  const findings = agentOffers(found).map(({ id, title, actor, install, caution }): Finding => {
    if (install)
      return { name: title, status: 'warning', detail: `It needs its adapter: ${install}` };
    const problem = nodeProblem(actor.command[0] ?? '');
    if (problem) return { name: title, status: 'warning', detail: problem };
    const detail = actors.includes(actor.name)
      ? `It is the actor ${actor.name}. To try it, run: agents actor test ${actor.name}`
      : `Installed. To make it an actor, run: agents actor add ${id}`;
    return { name: title, status: 'ok', detail: caution ? `${caution} ${detail}` : detail };
  });
  const known = Object.values(KNOWN_AGENTS).map(({ title }) => title);
  const none = `None found, and none is needed. Known: ${known.join(', ')}.`;
  return findings.length > 0 ? findings : [{ name: 'coding agents', status: 'ok', detail: none }];
}

function workerIsolation(workers: WorkerView[]): Verdict {
  const lacking = workers.find((worker) => worker.isolation_problem);
  if (lacking) return ['warning', `On ${lacking.host}: ${adviseOnIsolation(lacking)}`];
  const engine = workers[0]?.container_engine;
  return ['ok', `Every worker isolates commands${engine ? `, with ${engine}` : ''}`];
}

/** One finding for each way in which workers enforce the limits, and for each that lacks the secrets' key. */
function workerFindings(workers: WorkerView[]): Finding[] {
  const ways = new Set(workers.map(({ limits }) => describeEnforcement(limits)).filter(Boolean));
  return [
    ...[...ways].map(
      (detail): Finding => ({
        name: 'limits',
        status: detail.includes('not enforced') ? 'warning' : 'ok',
        detail,
      }),
    ),
    ...workers.flatMap(({ host, secrets_problem: problem }): Finding[] =>
      problem
        ? [
            {
              name: 'secret key',
              status: 'failed',
              detail: `On ${host}: ${problem.replace('\n', ' ')}`,
            },
          ]
        : [],
    ),
  ];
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
  let actors: string[] = [];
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
    actors = (await api.actors.list({})).actors.map(({ name }) => name);
    return ['ok', `${currentAddress().url} as ${status.user.name}, queue in ${status.queue}`];
  });
  const alive = workers ?? [];
  const found = alive.length > 0 ? alive : [thisShell()];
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
    ...workerFindings(alive),
    finding('model keys', () =>
      modelKeys(
        found,
        alive.length > 0 ? "stored, or in the workers' environment" : 'in this shell',
      ),
    ),
    ...codingAgents(found, actors),
  ]);
  return findings.filter((it) => it !== undefined);
}

export function renderFindings(findings: Finding[]): string {
  return columns(
    findings.map(({ name, status, detail }) => [
      `${MARKS[status]} ${name}`,
      withPastableCommands(detail),
    ]),
  );
}
