import type { Result } from './status';

/** Recorded before a resource is touched, and cleared when the outcome is known. */
export interface Intent {
  resource: string;
  /** With the commit's own text, from which any worker can make that very commit again. */
  commit?: { id: string; text: string };
  /** The commits that lead up to it, oldest first, where each step has its own. */
  earlier?: { id: string; text: string }[];
  /** Paths that already had their new content. Undoing leaves them alone. */
  alreadyThere?: string[];
}

/** How far Apply has come. */
export interface LandingState {
  intent: Intent | null;
  /** Those that have landed stay, whatever else happens to the plan. */
  results: Result[];
}

export function landedResults({ landing }: { landing: LandingState }): Result[] {
  return landing.results.filter(({ status }) => status === 'landed');
}
