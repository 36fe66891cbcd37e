import { join } from 'node:path';
import {
  type ApiOutputs,
  CoppiceError,
  messageOf,
  type Proposal,
  projectAt,
  type UserLocation,
} from '@coppice/core';
import { agents } from '../installation';
import { printable } from '../terminal/printable';
import { ask } from '../terminal/prompt';
import { renderProposal } from '../views/proposal';
import type { Context } from './context';
import { sourceWith } from './project-setup';

type Commands = Pick<Proposal, 'setup' | 'checks'>;

/** Starting the plan says the same, and says it better. An older server has no such route. */
const TOLD_LATER = ['forbidden', 'invalid', 'not_found'];

async function findProposal(
  { api, output }: Context,
  here: UserLocation,
): Promise<ApiOutputs['projects']['propose'] | undefined> {
  if (projectAt((await api.projects.list({ archived: true })).projects, here)) return undefined;
  try {
    return await api.projects.propose({ location: join(here.directory ?? '', here.folder ?? '') });
  } catch (error) {
    if (!(error instanceof CoppiceError && TOLD_LATER.includes(error.code)))
      output.note(`No setup or checks could be proposed. ${messageOf(error)}`);
    return undefined;
  }
}

async function askFor(question: string, typed?: string): Promise<string> {
  const answer = await ask(question, typed && printable(typed));
  if (answer === undefined) throw new CoppiceError('invalid', 'Nothing was saved or started.');
  return answer;
}

async function edit({ output }: Context, proposed: Commands): Promise<Commands> {
  output.note('Edit each line. An empty one is left out.');
  const setup = (await askFor('setup:', proposed.setup ?? '')) || null;
  const checks: Commands['checks'] = [];
  for (const { name, run: typed } of proposed.checks) {
    const run = await askFor(`${printable(name)}:`, typed);
    if (run) checks.push({ name, run });
  }
  for (;;) {
    const run = await askFor('Another check:');
    if (!run) return { setup, checks };
    if (!checks.some((it) => it.run === run || it.name === run)) checks.push({ name: run, run });
  }
}

/** Undefined if the person wants none. */
async function choose(context: Context, proposed: Commands): Promise<Commands | undefined> {
  for (;;) {
    const answer = await askFor('Use these for this repository? [Y]es, [e]dit, [n]o:');
    if (/^(y|yes)?$/i.test(answer)) return proposed;
    if (/^no?$/i.test(answer)) return undefined;
    if (/^e(dit)?$/i.test(answer)) return edit(context, proposed);
  }
}

/** At a terminal, offers commands for a repository that no project has, and registers it with them. */
export async function meetRepository(context: Context, here: UserLocation): Promise<void> {
  const { api, output } = context;
  const proposed = await findProposal(context, here);
  if (!proposed?.file) return;
  output.note(proposed, renderProposal);
  if (!proposed.setup && proposed.checks.length === 0) return;
  const commands = await choose(context, proposed);
  if (!commands) return;
  const { name } = await api.projects.create({ source: sourceWith(proposed.file, commands) });
  output.note(`Registered ${name}. To run them on the base: ${agents(`project test ${name}`)}\n`);
}
