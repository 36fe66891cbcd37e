import { z } from 'zod';
import type { Result, State } from './status';
import { FINAL_STATES } from './status';

// A pull request outlives the plan that opened it. Each later plan on its branch is a round.

const reviewSchema = z.object({
  by: z.string(),
  verdict: z.enum(['approved', 'changes_requested']),
});
export type HostReview = z.infer<typeof reviewSchema>;

const failureSchema = z.object({
  name: z.string(),
  url: z.string().nullable(),
  log: z.string().describe('The part of its log that matters'),
});

export interface Failure extends z.infer<typeof failureSchema> {
  id: string;
  /** The same whenever the job fails in the same way. */
  signature: string;
}

/** A comment on the host, which is also a comment in one of the plan's threads. */
export interface HostRemark {
  /** The host's names for it, for its thread, and for where an answer goes. */
  id: string;
  hostThread: string;
  replyTo: string;
  commentId: string;
  threadId: string;
  by: string;
  /** Whether its author could write to the repository when it arrived. */
  isTrusted: boolean;
  /** False for the words of an approval, and in a thread that is resolved on the host. */
  asksForWork: boolean;
  place: { path: string; line: number | null; quote: string } | null;
}

export const pullRequestViewSchema = z.object({
  resource: z.string(),
  number: z.int(),
  url: z.string(),
  state: z.enum(['open', 'merged', 'closed']),
  ci: z.enum(['none', 'pending', 'passed', 'failed']),
  branch: z.string(),
  opened_by: z.string().describe('The plan whose threads hold its comments'),
  has_conflict: z.boolean(),
  failures: z.array(failureSchema),
  reviews: z.array(reviewSchema),
  comments: z
    .array(z.object({ thread_id: z.string(), by: z.string(), is_trusted: z.boolean() }))
    .describe('Those that no round has taken up. One is trusted if its author has write access'),
  rounds: z.array(z.object({ plan_id: z.string(), title: z.string(), state: z.string() })),
  needs_person: z.string().nullable().describe('Why no more rounds start by themselves'),
  problem: z.string().nullable().describe('Why the host could not be asked'),
  checked_at: z.string().nullable(),
});
export type PullRequestView = z.infer<typeof pullRequestViewSchema>;

/** What the host last said. Only the worker that holds its watch writes it. */
export interface PullRecord
  extends Pick<PullRequestView, 'resource' | 'url' | 'branch' | 'state' | 'ci'> {
  /** The last commit of its branch, and the branch that it is to be merged into. */
  head: string | null;
  base: string | null;
  isCiRunning: boolean;
  hasConflict: boolean;
  failures: Failure[];
  /** The last commit that was seen to fail, and the ids of those jobs. */
  failedAt?: { head: string; jobs: string[] };
  reviews: HostReview[];
  remarks: HostRemark[];
  /** The rounds whose answers have been posted. */
  answered: string[];
  needsPerson: string | null;
  /** Opened by a release that did not follow it, so what is first learnt of it is no news. */
  isOld?: boolean;
}

export interface PullRequest extends PullRecord {
  id: string;
  openedBy: string;
  /** The threads of that plan which are not resolved. */
  openThreads: string[];
  problem: string | null;
  checkedAt: string | null;
}

/** What a round was started to mend. A person's own follow-up has none. */
export interface RoundCause {
  pullId: string;
  isAutomatic: boolean;
  signatures: string[];
  remarks: string[];
}

export interface RoundLink {
  openedBy: string;
  cause: RoundCause | null;
}

export interface Round extends Pick<RoundLink, 'cause'> {
  planId: string;
  title: string;
  state: State;
  endedAt: number | null;
  results: Result[];
}

export function newPullRecord({ resource, url = '', branch = '' }: Result): PullRecord {
  return {
    resource,
    url,
    branch,
    state: 'open',
    ci: 'none',
    head: null,
    base: null,
    isCiRunning: false,
    hasConflict: false,
    failures: [],
    reviews: [],
    remarks: [],
    answered: [],
    needsPerson: null,
  };
}

/** On both hosts, a pull request's address ends in its number. */
export function numberOf({ url }: Pick<PullRecord, 'url'>): number {
  return Number(/(\d+)\/?$/.exec(url)?.[1] ?? 0);
}

export function openerOf(plan: { id: string; links: { round: RoundLink | null } }): string {
  return plan.links.round?.openedBy ?? plan.id;
}

export function isUnderWay({ state }: { state: string }): boolean {
  return !FINAL_STATES.some((final) => final === state);
}

export function listCauses(pull: Pick<PullRequest, 'id'>, rounds: readonly Round[]): RoundCause[] {
  return rounds.flatMap(({ cause }) => (cause?.pullId === pull.id ? cause : []));
}

/** The comments that wait for an answer, whoever wrote them. A round that was cancelled gives its own back. */
export function listOpenRemarks(pull: PullRequest, rounds: readonly Round[]): HostRemark[] {
  const taken = new Set(
    listCauses(
      pull,
      rounds.filter(({ state }) => state !== 'cancelled'),
    ).flatMap(({ remarks }) => remarks),
  );
  return pull.remarks.filter(
    ({ id, threadId, asksForWork }) =>
      asksForWork && !taken.has(id) && pull.openThreads.includes(threadId),
  );
}

export function pullRequestView(pull: PullRequest, rounds: readonly Round[]): PullRequestView {
  const { resource, url, state, ci, branch, reviews, problem } = pull;
  const open = state === 'open' ? listOpenRemarks(pull, rounds) : [];
  return {
    resource,
    number: numberOf(pull),
    url,
    state,
    ci,
    branch,
    opened_by: pull.openedBy,
    has_conflict: pull.hasConflict,
    failures: pull.failures.map(({ name, url, log }) => ({ name, url, log })),
    reviews,
    comments: open.map(({ threadId, by, isTrusted }) => ({
      thread_id: threadId,
      by,
      is_trusted: isTrusted,
    })),
    rounds: rounds.map(({ planId, title, state }) => ({ plan_id: planId, title, state })),
    needs_person: rounds.some(isUnderWay) ? null : pull.needsPerson,
    problem,
    checked_at: pull.checkedAt,
  };
}
