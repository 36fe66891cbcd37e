import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { adviseInWords, CoppiceError, type NextAction } from '@coppice/core/base';
import type { Project } from '@coppice/core/definitions';
import { isDatabase, locationVariable } from '@coppice/core/definitions';
import { hasHadAuthors, loadCatalog, loadServerOrigin, loadSettings } from '@coppice/db';
import { chooseIsolation, type IsolationSetting } from '../isolation/back-ends';
import { findEngine } from '../isolation/container/engine';
import type { Isolation } from '../isolation/isolation';
import { noIsolation } from '../isolation/none';
import type { CommandResult } from '../isolation/output';
import type { Program } from '../isolation/program';
import { runProgram } from '../isolation/program';
import { readVariable } from '../process/variables';
import type { Machine } from './machine';

const TURN_OFF: NextAction = {
  do: 'set_setting',
  key: 'sandbox.isolation',
  value: 'none',
  when: 'If you cannot fix that, and they may run with your own rights',
};

const USE_CONTAINERS: NextAction = {
  do: 'set_setting',
  key: 'sandbox.isolation',
  value: 'container',
  when: 'To run them in containers',
};

/** The error for a back end that cannot run. It offers containers if there is an engine, and else no isolation. */
async function cannotIsolate(
  what: string,
  problem: string,
  planId?: string,
): Promise<CoppiceError> {
  const engine = await findEngine();
  const [first, offer] =
    typeof engine === 'string'
      ? [TURN_OFF, 'let them run with your own rights']
      : [USE_CONTAINERS, `run them in containers, with ${engine.kind}`];
  const resume: NextAction[] = planId
    ? [{ do: 'resume', plan_id: planId, when: 'Either way' }]
    : [];
  const text = adviseInWords(
    `${what} cannot be isolated here: ${problem}.`,
    [first, ...resume],
    (command) => `Fix that, or ${offer} ("${command}")${planId ? ', then resume the plan' : ''}.`,
    '\n',
  );
  return new CoppiceError('no_isolation', text);
}

export async function listOwnServers({ servers, store }: Machine): Promise<string[]> {
  return [...servers, await loadServerOrigin(store.db)].filter((url) => url !== undefined);
}

/** An unisolated command can read the owner's token, so only admins may have had a hand in it. */
async function isAdminsSample({ home, store }: Machine, { resources }: Project): Promise<boolean> {
  const sample = join(realpathSync(home), 'sample');
  return resources.every(({ location }) => location === sample) && !(await hasHadAuthors(store.db));
}

/** The back end for a plan's commands. Only the sample may do without the one that is set. */
export async function isolationForPlan(
  machine: Machine,
  setting: IsolationSetting & { project: Project },
  planId: string | undefined,
): Promise<Isolation> {
  const isolation = chooseIsolation(setting);
  const problem = await isolation.probe();
  if (!problem) return isolation;
  if (await isAdminsSample(machine, setting.project)) return noIsolation;
  throw await cannotIsolate('Commands', problem, planId);
}

/** Runs a program that has no work tree. It belongs to no one project, so all are hidden from it. */
export async function runApart(machine: Machine, program: Program): Promise<CommandResult> {
  const { db } = machine.store;
  const isolation = chooseIsolation({ settings: await loadSettings(db) });
  const problem = await isolation.probe();
  if (problem) throw await cannotIsolate('Programs', problem);

  const resources = (await loadCatalog(db)).list('project').flatMap(({ body }) => body.resources);
  const databases = resources
    .filter(isDatabase)
    .map((it) => readVariable(locationVariable(it) ?? '') ?? it.location);
  const servers = [...(await listOwnServers(machine)), ...databases];
  return runProgram(program, {
    isolation,
    hidden: [machine.home, ...resources.map(({ location }) => location)],
    network: { open: false, listed: [], own: servers },
    servers,
    shown: [],
    limits: {},
    variables: {},
    // It ends when its caller stops talking to it, which that does when the lease ends.
    signal: new AbortController().signal,
  });
}
