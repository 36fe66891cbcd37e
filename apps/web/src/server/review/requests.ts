import {
  type ApiInputs,
  CoppiceError,
  isFinal,
  listSome,
  may,
  type PersonCommand,
  type Plan,
  type PlanView,
  type TeamView,
  tally,
  webhookEvent,
} from '@coppice/core';
import {
  addNotifications,
  type Db,
  databaseNow,
  deleteReviewRequest,
  findPlan,
  loadOpenRequests,
  loadPlan,
  loadRules,
  noteDiscussion,
  publish,
  saveReviewRequest,
  transact,
} from '@coppice/db';
import { decideAs } from '../plans/decide-as';
import { personOf, viewPlan } from '../plans/move';
import type { Context } from '../routes/route';
import { auditOn, discuss } from './discussion';
import { pick, type Teammate, teamOf } from './team';

// Requests for a review, and for changes. Both belong to the root, whichever plan is named.

type Inputs = ApiInputs['reviews'];

async function onRoot(
  context: Context,
  reference: string,
  commandFor: (db: Db, root: Plan) => Promise<PersonCommand>,
): Promise<PlanView> {
  const { rootId } = await findPlan(context.db, reference);
  const root = await transact(context.store, rootId, async (transition) => {
    const command = await commandFor(transition.db, await transition.load(rootId));
    return (await decideAs(transition, context.caller, rootId, command)).plan;
  });
  return viewPlan(context, root);
}

export function requestChanges(
  context: Context,
  { plan, reason }: Inputs['requestChanges'],
): Promise<PlanView> {
  const by = personOf(context);
  return onRoot(context, plan, async (db, root) => {
    const { id: userId } = root.createdBy;
    const news = {
      userId,
      kind: 'changes_requested' as const,
      planId: root.id,
      by: by.name,
      note: reason,
    };
    await addNotifications(db, userId === by.id ? [] : [news]);
    await noteDiscussion(db, root);
    return { type: 'request_changes', by, reason };
  });
}

export function withdraw(context: Context, plan: string): Promise<PlanView> {
  return onRoot(context, plan, async () => ({ type: 'withdraw', by: personOf(context) }));
}

export function dismiss(
  context: Context,
  { plan, person, reason }: Inputs['dismiss'],
): Promise<PlanView> {
  return onRoot(context, plan, async (db, root) => {
    // Someone who has been removed is no longer in the team, and their request still blocks.
    const team = await teamOf(db, root);
    const objectors = root.review.objections.map(({ by }) => ({
      ...team.find(({ id }) => id === by.id),
      ...by,
    }));
    const { id } = pick(objectors, person, 'requested changes');
    return { type: 'withdraw', by: personOf(context), of: id, reason };
  });
}

/** Why each person's approval would not count, or undefined where it would. */
async function hindrances(db: Db, root: Plan): Promise<(person: Teammate) => string | undefined> {
  const { excluded } = tally(root, (await loadRules(db, [root]))(root));
  return ({ id, role }) =>
    may({ role, projects: 'all', token: null }, 'approve')
      ? excluded.find(({ by }) => by.id === id)?.how
      : `has the role ${role}`;
}

export async function readTeam(db: Db, plan: Plan): Promise<TeamView> {
  const root = await loadPlan(db, plan.rootId);
  const hindranceOf = await hindrances(db, root);
  const team = await teamOf(db, root);
  const requests = await loadOpenRequests(db, root);
  return {
    people: team.map((it) => ({ ...it, may_approve: !hindranceOf(it) })),
    requested: requests.filter(({ id }) => team.some((it) => it.id === id)),
  };
}

export function requestReview(outer: Context, input: Inputs['request']): Promise<TeamView> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { db, caller } = context;
    const root = await loadPlan(db, plan.rootId);
    if (isFinal(root)) {
      throw new CoppiceError(
        'terminal_state',
        `The plan is ${root.status.state}, so there is nothing to review.`,
      );
    }
    const team = await teamOf(db, root);
    const hindranceOf = await hindrances(db, root);
    const asked = [...new Set(input.people.map((it) => pick(team, it, 'may see this project')))];
    for (const person of asked) {
      const hindrance = hindranceOf(person);
      if (hindrance) {
        const message = `${person.name} ${hindrance}, and so cannot approve. Mention them in a comment instead.`;
        throw new CoppiceError('invalid', message);
      }
      await deleteReviewRequest(db, root.id, person.id);
      await saveReviewRequest(db, root.id, person, caller.name);
    }
    const { note } = input;
    const news = { kind: 'review_request' as const, planId: root.id, by: caller.name, note };
    await addNotifications(
      db,
      asked.map(({ id }) => ({ ...news, userId: id })),
    );
    const summary = `Asked ${listSome(
      asked.map(({ name }) => name),
      20,
    )} for a review`;
    await auditOn(context, root, { event: 'plan.review_requested', summary, reason: note });
    const facts = { summary, detail: note, by: caller.name, plan: root };
    await publish(db, [webhookEvent('review.requested', await databaseNow(db), facts)]);
    return readTeam(db, root);
  });
}

export function unrequestReview(outer: Context, input: Inputs['unrequest']): Promise<TeamView> {
  return discuss(outer, input.plan, async (context, plan) => {
    const { db } = context;
    const root = await loadPlan(db, plan.rootId);
    const open = await loadOpenRequests(db, root);
    const asked = (await teamOf(db, root)).filter(({ id }) => open.some((it) => it.id === id));
    const { id, name } = pick(asked, input.person, 'was asked for a review');
    await deleteReviewRequest(db, root.id, id);
    const summary = `Took back the request for ${name}'s review`;
    await auditOn(context, root, { event: 'plan.review_unrequested', summary });
    return readTeam(db, root);
  });
}
