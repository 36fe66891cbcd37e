import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { adviseInWords, CoppiceError, type NextAction } from '@coppice/core/base';
import type { Project, Settings } from '@coppice/core/definitions';
import { isDatabase, locationVariable } from '@coppice/core/definitions';
import { hasHadAuthors, loadCatalog, loadServerOrigin, loadSettings } from '@coppice/db';
import { chooseIsolation } from '../isolation/back-ends';
import type { Isolation } from '../isolation/isolation';
import { noIsolation } from '../isolation/none';
import type { CommandResult } from '../isolation/output';
import type { Program } from '../isolation/program';
import { runProgram } from '../isolation/program';
import type { Machine } from './machine';

const TURN_OFF: NextAction = {
  do: 'set_setting',
  key: 'sandbox.isolation',
  value: 'none',
  when: 'If you cannot fix that, and they may run with your own rights',
};

function offerOwnRights(turnOff: string): string {
  return `Fix that, or let them run with your own rights ("${turnOff}")`;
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
  settings: Settings,
  project: Project,
  planId: string,
): Promise<Isolation> {
  const isolation = chooseIsolation(settings);
  const problem = await isolation.probe();
  if (!problem) return isolation;
  if (await isAdminsSample(machine, project)) return noIsolation;
  throw new CoppiceError(
    'no_isolation',
    adviseInWords(
      `Commands cannot be isolated here: ${problem}.`,
      [TURN_OFF, { do: 'resume', plan_id: planId, when: 'Either way' }],
      (turnOff) => `${offerOwnRights(turnOff)}, then resume the plan.`,
      '\n',
    ),
  );
}

/** Runs a program that has no work tree. It belongs to no one project, so all are hidden from it. */
export async function runApart(machine: Machine, program: Program): Promise<CommandResult> {
  const { db } = machine.store;
  const isolation = chooseIsolation(await loadSettings(db));
  const problem = await isolation.probe();
  if (problem)
    throw new CoppiceError(
      'no_isolation',
      adviseInWords(
        `Programs cannot be isolated here: ${problem}.`,
        [TURN_OFF],
        (turnOff) => `${offerOwnRights(turnOff)}.`,
        '\n',
      ),
    );

  const resources = (await loadCatalog(db)).list('project').flatMap(({ body }) => body.resources);
  const databases = resources
    .filter(isDatabase)
    .map((it) => process.env[locationVariable(it) ?? ''] ?? it.location);
  return runProgram(program, {
    isolation,
    hidden: [machine.home, ...resources.map(({ location }) => location)],
    network: { open: false, listed: [], own: [...(await listOwnServers(machine)), ...databases] },
    variables: {},
    // It ends when its caller stops talking to it, which that does when the lease ends.
    signal: new AbortController().signal,
  });
}
