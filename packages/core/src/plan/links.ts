import type { UndoneRange } from './journal';

// How a plan stands to other plans than its parent and its children.

export const MAX_VARIANTS = 10;

/** A plan whose runs another shares, with its journal as it stood when that began. */
export interface RunSource {
  planId: string;
  journalSeq: number;
  undone: UndoneRange[];
}

/** How a variant differs from the plan that it was made from. */
export interface Trial {
  /** A key, or `STEP/KEY` for a decision in a child plan. */
  decision: string;
  choice: string;
}

export interface Links {
  /** The other plans of its group. Of a group, at most one lands. */
  variants: string[];
  trial: Trial | null;
  isPicked: boolean;
  sources: RunSource[];
}

export function noLinks(): Links {
  return { variants: [], trial: null, isPicked: false, sources: [] };
}

/** Nobody has chosen among its variants yet. */
export function isUndecided({ links }: { links: Links }): boolean {
  return links.variants.length > 0 && !links.isPicked;
}
