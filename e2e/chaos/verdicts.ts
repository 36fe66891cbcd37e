import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { FAULTS } from './faults';
import { processesMarked } from './processes';
import { type Purchase, questionOf } from './provider';
import { type Case, rootsOf } from './reviewer';
import type { Run } from './run';
import { undisturbed } from './workload';

// Each verdict looks at the database, the repositories, the model's till roll or the machine, and
// returns what is wrong in sentences.

export async function lostOrStuck({ fleet, cases }: Run): Promise<string[]> {
  const plans = await fleet.query(`
    SELECT plan_id, root_plan_id, key, depth, title, phase, state, waiting_for, due_at,
      progress->'waiting'->>'gate' AS gate, progress->'error'->>'message' AS error FROM plans`);
  return cases.flatMap((it) => {
    const { id, order } = it;
    const roots = plans.filter(({ key, depth }) => key === order.name && depth === 0);
    if (!roots.some(({ plan_id }) => plan_id === id)) return `${order.name} is lost.`;
    if (roots.length > 1) return `${order.name} was started ${roots.length} times.`;
    const own = plans.filter((plan) => rootsOf(it).includes(plan.root_plan_id));
    const isPassedOver = (state: string) =>
      it.variantId && state === 'cancelled' && own.some((plan) => plan.state === 'applied');
    const isAtItsEnd = ({ state, gate, due_at }) =>
      due_at === null &&
      (order.withheld ? gate === 'apply' : state === 'applied' || isPassedOver(state));
    return own
      .filter((plan) => !isAtItsEnd(plan))
      .map(({ title, plan_id, phase, state, waiting_for, error }) =>
        `"${title}" (${plan_id}) is stuck in ${phase}, ${state}. ${error ?? waiting_for ?? ''}`.trim(),
      );
  });
}

/** With their context, since a step that is redone on a new base may add the very same line. */
const changedLines = (patch: string) => patch.match(/^[-+ ].*/gm)?.join('\n');

/** The reflog counts too, so that a commit cannot hide by being rewound. */
function commitsIn({ git }: Run['repositories'][number]) {
  const ids = `${git('rev-list', 'main')}\n${git('rev-list', '--walk-reflogs', 'main', '--')}`;
  const first = git('rev-list', '--max-parents=0', 'main');
  return [...new Set(ids.split('\n'))]
    .filter((id) => id !== first)
    .map((id) => {
      const [message, patch] = git('show', '--format=%B%x00', '--no-renames', id).split('\0');
      return { id, message, patch };
    });
}

export function twiceOrUnapproved({ repositories, cases }: Run): string[] {
  const commits = repositories.flatMap(commitsIn);
  const names = (it: Case, { message }) => rootsOf(it).some((id) => message.includes(id));
  const strays = commits.filter((commit) => !cases.some((it) => names(it, commit)));
  const problems = strays.map(({ id }) => `The commit ${id} belongs to no plan.`);
  for (const it of cases) {
    const { name } = it.order;
    const own = commits.filter((commit) => names(it, commit));
    const approved = it.approved.map(changedLines);
    if (own.length > 1) problems.push(`${name} was applied ${own.length} times.`);
    if (it.landedEarly) problems.push(`${name} reached the checkout before its approval.`);
    if (own.some(({ patch }) => !approved.includes(changedLines(patch))))
      problems.push(`${name} landed a change that nobody approved.`);
  }
  return problems;
}

export function unlikeUndisturbed({ repositories, cases }: Run): string[] {
  return repositories.flatMap((repository, number) => {
    const orders = cases.map(({ order }) => order).filter((it) => it.repository === number);
    const [landed, wanted] = [repository.committed(), undisturbed(orders)];
    // The order in which plans land is the one thing that a fault may change.
    landed.TALLY &&= landed.TALLY.split('\n').sort().join('\n');
    const show = (text?: string) => JSON.stringify(text) ?? 'missing';
    const differing = Object.keys({ ...landed, ...wanted })
      .filter((path) => landed[path] !== wanted[path])
      .map((path) => `${path} is ${show(landed[path])}, and should be ${show(wanted[path])}.`);
    const status = repository.status();
    return status ? [...differing, `${repository.path} is not clean: ${status}`] : differing;
  });
}

/** Each reply in the journal, as the question that it answers and the time that it was recorded. */
export async function recordedReplies({ fleet }: Run) {
  const runs = await fleet.query(`
    SELECT json_agg(json_build_object('entry', entry, 'at', at) ORDER BY seq) AS rows FROM journal
    WHERE kind IN ('prompt', 'reply', 'tool') GROUP BY plan_id, run`);
  return runs.flatMap(({ rows }) => {
    const [opening, replies, results] = [[], [], []];
    for (const { entry, at } of rows) {
      // A message that comes before the first turn is sent with the brief.
      if (entry.kind === 'prompt' && replies.length === 0) opening.push(entry.text);
      if (entry.kind === 'tool') results.push(entry.output);
      if (entry.kind !== 'reply') continue;
      const question = questionOf(opening.join('\n\n'), replies.length, results);
      replies.push({ question, at: Date.parse(at) });
    }
    return replies;
  });
}

function byQuestion(items) {
  const groups = new Map();
  for (const it of items) groups.set(it.question, [...(groups.get(it.question) ?? []), it]);
  return groups;
}

export async function boughtAgain(run: Run): Promise<string[]> {
  const replies = await recordedReplies(run);
  // A worker that was frozen on the point of asking cannot know that another has asked since.
  const sleptThrough = ({ worker }: Purchase, at: number) =>
    run.freezes.some((it) => it.worker === worker && it.from <= at && at <= it.to);
  const [purchasesOf, repliesOf] = [byQuestion(run.provider.purchases), byQuestion(replies)];
  const problems = replies.flatMap(({ question, at }) => {
    const asked = purchasesOf.get(question) ?? [];
    if (asked.length === 0) return 'The journal has a reply that the model was never asked for.';
    if (asked[0].mayRecur) return [];
    const later = asked.filter((it) => it.at > at + 1);
    const isExcused = later.length === 1 && sleptThrough(later[0], at);
    const isRecordedOnce = repliesOf.get(question).length === 1;
    if (isRecordedOnce && (later.length === 0 || isExcused)) return [];
    return `The reply to ${asked[0].title} was bought again after it was recorded.`;
  });
  return [...new Set(problems)];
}

/** Whatever of the run is alive, apart from the servers that should be, once it has had time to end. */
export async function leftOver(run: Run, { serversUp = true, graceMs = 15_000 } = {}) {
  const servers = run.fleet.servers.map(({ child }) => child?.process.pid);
  const isServer = ({ pid, command, folder }) =>
    servers.includes(pid) ||
    folder.startsWith(join(run.folder, 'database')) ||
    command.startsWith('postgres: ');
  const deadline = Date.now() + graceMs;
  for (;;) {
    const left = processesMarked(run.mark).filter((it) => !(serversUp && isServer(it)));
    if (left.length === 0 || Date.now() >= deadline)
      return left.map(({ pid, command }) => `Process ${pid} is left: ${command.slice(0, 200)}`);
    await pause(100);
  }
}

export function neverHit({ strikes }: Pick<Run, 'strikes'>): string[] {
  return Object.keys(FAULTS)
    .filter((fault) => !strikes.some((it) => it.fault === fault && it.hit > 0))
    .map((fault) => `"${fault}" never hit live work.`);
}
