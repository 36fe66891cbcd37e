import { CoppiceError } from '../base/errors';
import { GATES, type Gate, type Profile, type Threshold } from './profile';

export type Gates = Record<Gate, Threshold>;

function builtIn(name: string, description: string, thresholds: Threshold[]): Profile {
  const gates = Object.fromEntries(GATES.map((gate, column) => [gate, thresholds[column]]));
  return { name: `local/${name}`, description, gates };
}

// Columns: decisions, execute, child_plans, revert_from_execute, revert_from_apply, apply.
// biome-ignore format: a table
export const BUILT_IN_PROFILES: readonly Profile[] = [
  builtIn('manual',        'Asks at every gate',            ['ask',  'ask',  'ask',  'ask',  'ask',  'ask']),
  builtIn('supervised',    'Asks before Execute and Apply', ['auto', 'ask',  'auto', 'ask',  'auto', 'ask']),
  builtIn('by-confidence', 'Asks when unsure, and to land', [0.8,    0.8,    0.8,    'ask',  'auto', 'ask']),
  builtIn('trusted',       'Asks only before Apply',        ['auto', 'auto', 'auto', 'auto', 'auto', 'ask']),
  builtIn('full-auto',     'Never asks',                    ['auto', 'auto', 'auto', 'auto', 'auto', 'auto']),
];

export interface ResolvedProfile {
  name: string;
  gates: Gates;
  /** Whether children ask at their own `execute` and `apply` gates. */
  gatesChildren: boolean;
}

/** Follows `extends` down to a built-in profile. A profile that extends nothing extends supervised. */
export function resolveProfile(name: string, find: (name: string) => Profile): ResolvedProfile {
  const chain: Profile[] = [];
  for (let next: string | undefined = name; next; ) {
    const names = chain.map((profile) => profile.name);
    if (names.includes(next)) {
      const cycle = [...names, next].join(' → ');
      throw new CoppiceError('invalid', `Profiles extend each other in a cycle: ${cycle}.`);
    }
    const standard = BUILT_IN_PROFILES.find((profile) => profile.name === next);
    const profile: Profile = standard ?? find(next);
    chain.push(profile);
    next = standard ? undefined : (profile.extends ?? 'local/supervised');
  }
  const stated = chain.map(({ gates }) => ({
    ...gates,
    revert_from_execute: gates.revert_from_execute ?? gates.delete_content,
    revert_from_apply: gates.revert_from_apply ?? gates.access_network,
  }));
  const gates = Object.fromEntries(
    GATES.map((gate) => [gate, stated.find((layer) => layer[gate] !== undefined)?.[gate]]),
  ) as Gates;
  return { name, gates, gatesChildren: chain.at(-1)?.name === 'local/manual' };
}

export function passesUnasked(threshold: Threshold, confidence: number | null): boolean {
  if (threshold === 'auto' || threshold === 0) return true;
  if (threshold === 'ask' || threshold === 1) return false;
  return confidence !== null && confidence >= threshold;
}

/** The confidence of a transition: the lowest behind it, and unknown if any is unknown. */
export function lowestConfidence(scores: readonly (number | null)[]): number | null {
  return scores.reduce<number | null>(
    (lowest, score) => (lowest === null || score === null ? null : Math.min(lowest, score)),
    1,
  );
}
