import {
  inheritActors,
  inheritProfile,
  inheritProject,
  ontoPullRequests,
  withPresentNames,
} from '@coppice/core/api';
import type { Person, Subject } from '@coppice/core/base';
import { CoppiceError, firstLine } from '@coppice/core/base';
import type { Action } from '@coppice/core/definitions';
import { REQUEST_IS_DONE, takesTasks } from '@coppice/core/definitions';
import type {
  Attachment,
  Budget,
  Plan,
  PlanSpec,
  PullRequest,
  RoundCause,
  RoundLink,
  RoundWork,
  ToldThread,
} from '@coppice/core/plan';
import {
  buildSpec,
  CONFLICT_MARKER,
  causeOf,
  describeEarlierPlan,
  describeRound,
  openerOf,
} from '@coppice/core/plan';
import type { AuditActor } from './audit';
import { appendAudit } from './audit';
import { loadChangeset } from './checkpoints';
import { loadTree } from './decisions';
import { loadCatalog } from './definitions';
import { loadPlan } from './plans';
import { loadPullRequests, loadReadable } from './pull-requests';
import { HOST_PREFIX, loadThreads, markSent, noteDiscussion } from './threads';
import type { Transition } from './transitions';

// Starting a plan that follows an applied one, which both the server and a worker do.

export interface Starter {
  by: Person;
  /** Whose rights decide if the earlier plan's profile is kept. */
  rights: Subject | null;
  audited: AuditActor;
}

interface Mending {
  pull: PullRequest;
  isConflict: boolean;
  cause: RoundCause;
}

/**
 * The action's own checks, limits and invariants, with the project, the actors and the profile of today.
 * While the earlier work is in an open pull request, the new plan is a round of that.
 */
export async function renewSpec(
  { db, surroundings }: Transition,
  earlier: Plan,
  { rights }: Starter,
  action: Action,
  mending?: Mending,
): Promise<{ spec: PlanSpec; round: RoundLink | null }> {
  const catalog = await loadCatalog(db);
  const opener = await loadPlan(db, openerOf(earlier));
  const pulls = (await loadPullRequests(db, [opener.id])).filter(({ state }) => state === 'open');
  const project = ontoPullRequests(inheritProject(catalog, opener.spec), pulls, mending);
  const then = withPresentNames(catalog, earlier.spec, earlier.createdAt);
  const spec = buildSpec({
    action,
    project,
    arguments: earlier.spec.arguments,
    actors: inheritActors(catalog, then.actors),
    profile: inheritProfile(rights, catalog, surroundings.settings, then, project),
    invariants: earlier.spec.invariants.filter(({ scope }) => scope === 'plan'),
  });
  return {
    spec: { ...spec, childActions: earlier.spec.childActions },
    round: pulls.length > 0 ? { openedBy: opener.id, cause: mending?.cause ?? null } : null,
  };
}

export async function linkFollowUp(
  transition: Transition,
  earlier: Plan,
  { by, audited }: Starter,
  { id, spec, budget }: Plan,
): Promise<void> {
  const { title } = spec;
  const project = spec.project.name;
  await transition.decide(earlier.id, { type: 'follow', by, id, title });
  await appendAudit(transition.db, audited, {
    event: 'plan.followed',
    subject: earlier.id,
    project,
    summary: `Started the follow-up "${firstLine(title)}": ${earlier.spec.title}`,
    after: { followed_by: id },
  });
  await appendAudit(transition.db, audited, {
    event: 'plan.started',
    subject: id,
    project,
    summary: `Started: ${title}`,
    after: { action: spec.action.name, profile: spec.profile.name, budget, follows: earlier.id },
  });
}

interface FollowUp {
  title: string;
  goal: string;
  budget: Budget;
  attachments?: Attachment[];
  mending?: Mending;
}

const NO_MARKERS = {
  name: 'no conflict markers',
  run: `git grep -nIE '${CONFLICT_MARKER}'; test $? = 1`,
  required: true,
};

export async function startFollowUp(
  transition: Transition,
  earlier: Plan,
  starter: Starter,
  { title, goal, budget, attachments, mending }: FollowUp,
): Promise<Plan> {
  const { db } = transition;
  if (!takesTasks(earlier.spec.actors.strategy))
    throw new CoppiceError(
      'invalid',
      'A playbook did this plan, and cannot follow a sentence. Correct one of its decisions as a follow-up, or start a new plan.',
    );
  // The sentence is no template, and a report may well lead to a change.
  const action = { ...earlier.spec.action, reusable: false, read_only: false };
  const { spec, round } = await renewSpec(transition, earlier, starter, action, mending);
  const plan = await transition.start({
    spec: {
      ...spec,
      title: firstLine(title, 200),
      goal,
      definitionOfDone: REQUEST_IS_DONE,
      checks: mending?.isConflict ? [NO_MARKERS, ...spec.checks] : spec.checks,
      earlierPlan: describeEarlierPlan(
        earlier,
        await loadTree(db, earlier.id),
        await loadChangeset(db, earlier),
      ),
    },
    by: starter.by,
    follows: earlier.id,
    budget,
    round,
    attachments,
  });
  await linkFollowUp(transition, earlier, starter, plan);
  return plan;
}

export interface RoundStart {
  pull: PullRequest;
  work: RoundWork;
  budget: Budget;
  isAutomatic: boolean;
}

/** What is written here steers a round only if a person starts it, since its profile may not be the writer's to use. */
async function tellThreads(
  { db }: Transition,
  opener: Plan,
  { work, isAutomatic }: RoundStart,
): Promise<ToldThread[]> {
  const isReadable = await loadReadable(
    db,
    opener,
    work.remarks.map(({ id }) => id),
  );
  return (await loadThreads(db, opener)).flatMap(({ id, comments }) => {
    const remark = work.remarks.find(({ threadId }) => threadId === id);
    const told = comments
      .filter(isReadable)
      .filter(({ author }) => !isAutomatic || author.id.startsWith(HOST_PREFIX));
    return remark
      ? {
          place: remark.place,
          comments: told.map(({ author, body }) => ({ by: author.name, body })),
        }
      : [];
  });
}

/** The transition must have locked the plan that opened the pull request. */
export async function startRound(
  transition: Transition,
  opener: Plan,
  starter: Starter,
  start: RoundStart,
): Promise<Plan> {
  const { pull, work, budget, isAutomatic } = start;
  const words = describeRound(pull, work, await tellThreads(transition, opener, start));
  const mending = { pull, isConflict: work.isConflict, cause: causeOf(pull, work, isAutomatic) };
  const plan = await startFollowUp(transition, opener, starter, { ...words, budget, mending });
  await markSent(
    transition.db,
    work.remarks.map(({ threadId }) => threadId),
    starter.by.name,
  );
  await noteDiscussion(transition.db, opener);
  return plan;
}
