import type { Revisions } from '../content/base';
import type { Decision } from '../decisions/decision';
import { wasMadeIn } from '../decisions/decision';
import type { UndoneRange } from './journal';
import type { RoundLink } from './pull-request';

// How a plan stands to other plans than its parent and its children.

export const MAX_VARIANTS = 10;

/** A plan whose runs another shares, with its journal as it stood when that began. */
export interface RunSource {
  planId: string;
  journalSeq: number;
  undone: UndoneRange[];
  /** Its SQL is in the real databases, and is never run again. */
  hasLanded?: boolean;
}

/** How a variant differs from the plan that it was made from. */
export interface Trial {
  /** A key, or `STEP/KEY` for a decision in a child plan. */
  decision: string;
  choice: string;
}

/** The key of the step that takes a change of landed work onto today's files. */
export const CARRY_KEY = 'onto-today';

/** A follow-up that rebuilds landed work on its old base, and lands only the difference. */
export interface Rework {
  revisions: Revisions;
  /** The last checkpoint of the work as it landed. */
  landed: string | null;
  /** The keys of the decisions that it takes back. */
  undone: string[];
  isUndo: boolean;
}

/** What steps have run in real databases, by their keys. */
export type SqlOfSteps = Record<string, { resource: string; sql: string }[]>;

export interface Links {
  /** The other plans of its group. Of a group, at most one lands. */
  variants: string[];
  trial: Trial | null;
  isPicked: boolean;
  sources: RunSource[];
  follows: string | null;
  followedBy: string[];
  rework: Rework | null;
  /** For a follow-up that adds to an open pull request. */
  round: RoundLink | null;
  landedSql: SqlOfSteps;
}

export function noLinks(): Links {
  return {
    variants: [],
    trial: null,
    isPicked: false,
    sources: [],
    follows: null,
    followedBy: [],
    rework: null,
    round: null,
    landedSql: {},
  };
}

/** Nobody has chosen among its variants yet. */
export function isUndecided({ links }: { links: Links }): boolean {
  return links.variants.length > 0 && !links.isPicked;
}

export function isLandedSource({ links }: { links: Links }, planId: string): boolean {
  return links.sources.some((source) => source.hasLanded && source.planId === planId);
}

/** Whether a decision stands as it did in a plan that has landed. */
export function hasLanded({ links }: { links: Links }, decision: Decision): boolean {
  return links.sources.some((source) => source.hasLanded && wasMadeIn(decision, source.planId));
}

export function joinSql(...parts: SqlOfSteps[]): SqlOfSteps {
  const joined = new Map<string, SqlOfSteps[string]>();
  for (const [key, statements] of parts.flatMap((part) => Object.entries(part)))
    joined.set(key, [...(joined.get(key) ?? []), ...statements]);
  return Object.fromEntries(joined);
}

export function listSql(all: SqlOfSteps, keys: readonly string[]): SqlOfSteps[string] {
  return Object.entries(all).flatMap(([key, statements]) => (keys.includes(key) ? statements : []));
}

/** An undo has left the old base, and with it the goal of the work that it takes back. */
export function isUndoing({
  links,
  content,
}: {
  links: Links;
  content: { carried?: unknown };
}): boolean {
  return links.rework?.isUndo === true && content.carried !== undefined;
}
