import type { Invariant } from './safeguards';

export interface ScopedInvariant extends Invariant {
  scope: InvariantScope;
  non_overridable?: boolean;
}

export interface EffectiveInvariant {
  name: string;
  text: string;
  scope: InvariantScope;
  locked: boolean;
  /** Texts of the same name that lost to this one. */
  overrides: string[];
  checks: string[];
  protected: string[];
  /** Why the invariant actor set its text aside. Its checks and protected paths still hold. */
  setAside?: string;
}

export function invariantKey(name: string): string {
  return `invariant/${name}`;
}

/** For each name the narrowest scope supplies the text. Checks and protected paths only add up. */
export function reconcile(declared: readonly ScopedInvariant[]): EffectiveInvariant[] {
  const rank = (invariant: ScopedInvariant): number =>
    invariant.non_overridable ? -1 : INVARIANT_SCOPES.indexOf(invariant.scope);
  const ranked = declared.toSorted((a, b) => rank(a) - rank(b));
  const winners = ranked.filter(
    (invariant) => ranked.find(({ name }) => name === invariant.name) === invariant,
  );
  return winners.map(({ name, text, scope, non_overridable }) => {
    const all = ranked.filter((invariant) => invariant.name === name);
    return {
      name,
      text,
      scope,
      locked: non_overridable ?? false,
      overrides: [...new Set(all.map((other) => other.text))].filter((other) => other !== text),
      checks: [...new Set(all.flatMap((other) => other.check ?? []))],
      protected: [...new Set(all.flatMap((other) => other.protected))],
    };
  });
}

export const INVARIANT_SCOPES = ['plan', 'action', 'project', 'global'] as const;

export type InvariantScope = (typeof INVARIANT_SCOPES)[number];
