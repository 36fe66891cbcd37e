import type { MoreVerb } from '@coppice/core';
import { CoppiceError, type PlanView, type Verb } from '@coppice/core';
import { agents } from '../installation';
import { paragraphs } from '../terminal/layout';
import { ask, confirm } from '../terminal/prompt';
import { style } from '../terminal/style';
import { renderDiff } from '../views/diff';
import { raisedBudget } from '../views/next-actions';
import { renderEvidence, renderSituation } from '../views/plan';
import { renderCorrectionPreview } from '../views/previews';
import { renderTree } from '../views/tree';
import { dollars, shortId } from '../views/words';
import type { Context } from './context';
import { conclude, settle } from './waiting';

/** Asks what it must and moves the plan. False if the person thought better of it. */
type ChoiceHandler = (context: Context, plan: PlanView) => Promise<boolean>;

/** The hash is the one on screen, so an answer never lands on something newer. */
function gateOf(plan: PlanView): { plan: string; expect?: string } {
  return { plan: plan.plan_id, expect: plan.waiting?.hash };
}

const approve: ChoiceHandler = async ({ api }, plan) =>
  Boolean(await api.plans.approve(gateOf(plan)));

const cancel: ChoiceHandler = async ({ api }, plan) =>
  (await confirm('Cancel the whole plan?')) &&
  Boolean(await api.plans.cancel({ plan: plan.root_plan_id }));

const resume: ChoiceHandler = async ({ api }, plan) =>
  Boolean(await api.plans.resume({ plan: plan.plan_id }));

const reject: ChoiceHandler = async ({ api }, plan) => {
  const reason = await ask('What should change?');
  return Boolean(reason && (await api.plans.reject({ ...gateOf(plan), reason })));
};

const say: ChoiceHandler = async ({ api }, plan) => {
  const text = await ask('What else should it do?');
  return Boolean(text && (await api.plans.say({ plan: plan.plan_id, text })));
};

const answer: ChoiceHandler = async ({ api }, plan) => {
  const options = plan.waiting?.options ?? [];
  const typed = await ask(options.length > 0 ? 'Your answer, or its number:' : 'Your answer:');
  if (!typed) return false;
  const text = options.includes(typed) ? typed : (options[Number(typed) - 1] ?? typed);
  return Boolean(await api.plans.answer({ ...gateOf(plan), text }));
};

const raiseBudget: ChoiceHandler = async ({ api }, plan) => {
  const raised = { ...plan.budget, ...raisedBudget(plan) };
  const isAgreed = await confirm(
    `Raise it to ${dollars(raised.usd)} and ${raised.model_calls} model calls?`,
  );
  return isAgreed && Boolean(await api.plans.budget({ plan: plan.plan_id, ...raised }));
};

const correct: ChoiceHandler = async ({ api, output }, plan) => {
  const tree = await api.plans.tree({ plan: plan.plan_id });
  if (plan.waiting?.gate === 'apply')
    output.aside({ tree, plan }, (shown) => renderTree(shown.tree, shown.plan.steps));
  const key = await ask('The key of the decision:');
  const wish = key && (await ask('One of its alternatives, or your guidance:'));
  if (!wish) return false;
  const isAlternative = tree.decisions.some(
    (made) =>
      made.key === key && !made.superseded_by && made.alternatives_considered.includes(wish),
  );
  const correction = {
    decision: `${plan.plan_id}/${key}`,
    [isAlternative ? 'choose' : 'guidance']: wish,
  };
  output.aside(await api.decisions.previewCorrection(correction), renderCorrectionPreview);
  return (await confirm('Correct it?')) && Boolean(await api.decisions.correct(correction));
};

interface Choice {
  verb: Verb | MoreVerb;
  letter: string;
  label: string;
  move: ChoiceHandler;
  /** The wait that it ends, for a verb that is legal at other times too. */
  only?: string;
}

const CHOICES: Choice[] = [
  { verb: 'approve', letter: 'y', label: 'approve', move: approve },
  { verb: 'answer', letter: 'a', label: 'answer', move: answer },
  { verb: 'budget', letter: 'b', label: 'raise the budget', move: raiseBudget, only: 'budget' },
  { verb: 'resume', letter: 'g', label: 'go on', move: resume, only: 'resume' },
  { verb: 'say', letter: 's', label: 'say something', move: say, only: 'approval' },
  { verb: 'reject', letter: 'n', label: 'send back', move: reject },
  { verb: 'correct', letter: 'c', label: 'correct a decision', move: correct },
  { verb: 'cancel', letter: 'x', label: 'cancel the plan', move: cancel },
];

async function present({ api, output }: Context, plan: PlanView): Promise<void> {
  const id = { plan: plan.plan_id };
  const gate = plan.waiting?.gate;
  if (gate === 'apply' && !plan.read_only) output.aside(await api.plans.diff(id), renderDiff);
  if (gate === 'execute' || gate === 'child_plans') {
    output.aside({ tree: await api.plans.tree(id), plan }, (shown) =>
      renderTree(shown.tree, shown.plan.steps),
    );
  }
  output.aside(plan, (shown) => {
    const child =
      shown.parent_plan_id && style.bold(`Child plan ${shortId(shown.plan_id)}: ${shown.title}`);
    return `\n${paragraphs(child, renderEvidence(shown), renderSituation(shown))}\n`;
  });
}

/** False if the person leaves the plan waiting. */
async function decide(context: Context, plan: PlanView): Promise<boolean> {
  const choices = CHOICES.filter(
    ({ verb, only }) =>
      [...plan.can, ...plan.can_also].includes(verb) && (!only || only === plan.waiting?.for),
  );
  const menu = [...choices, { letter: 'q', label: 'leave it waiting' }]
    .map(({ letter, label }) => `${style.bold(letter)} ${label}`)
    .join(style.dim(' · '));
  await present(context, plan);
  // A question is asked at once; an empty answer leads to the other choices.
  for (let isDirect = plan.can.includes('answer'); ; isDirect = false) {
    if (!isDirect) console.error(menu);
    const typed = isDirect ? 'answer' : (await ask('>'))?.toLowerCase();
    if (typed === undefined || /^q(uit)?$/.test(typed)) return false;
    const choice = choices.find(({ letter, verb }) =>
      [letter, verb].includes(typed.replace(/^(y)es$|^(n)o$/, '$1$2')),
    );
    try {
      if (await choice?.move(context, plan)) return true;
    } catch (error) {
      if (!(error instanceof CoppiceError) || error.code === 'unreachable') throw error;
      context.output.failure(error);
      // Someone else moved the plan, so what is on screen is out of date.
      if (error.code !== 'invalid' && error.code !== 'not_found') return true;
    }
  }
}

/** Follows a plan at a terminal, and asks at each gate, until it ends or the person leaves. */
export async function review(context: Context, start: PlanView): Promise<void> {
  const { api, output } = context;
  const id = start.plan_id;
  process.once('SIGINT', () => {
    output.note(`\nThe plan carries on. Come back with: ${agents(`plan review ${shortId(id)}`)}`);
    process.exit(130);
  });
  output.aside(start, ({ title, url }) => `${style.bold(title)}\n${style.dim(url)}\n`);
  let plan = await settle(context, start);
  for (;;) {
    const [child] = plan.blocked_on;
    const isOwnGate = plan.can.includes('approve') || plan.can.includes('answer');
    const asking = child && !isOwnGate ? await api.plans.get({ plan: child }) : plan;
    const needsPerson =
      asking.waiting && !['parent', 'children', 'freeze'].includes(asking.waiting.for);
    if (!needsPerson || !(await decide(context, asking))) break;
    console.error();
    plan = await settle(context, await api.plans.get({ plan: id }));
    // The approval was taken, and the rules ask for someone else's too.
    const isSameGate = plan.waiting?.gate === 'apply' && plan.attempt === asking.attempt;
    if (isSameGate && asking.waiting?.hash === plan.waiting?.hash) break;
  }
  conclude(context, plan);
}
