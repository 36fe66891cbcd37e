import type { CorrectionPreview, Rung } from '@coppice/core';
import { Circle, CircleDot, Replace, ScanSearch } from 'lucide-react';
import type { DecisionNode } from '@/features/decisions/decision-tree';
import type { Status } from '@/ui/badge';
import { RUNG_LOOKS } from './rungs';

/** What a preview expects of a decision: its step's rung, or else one of the cases below. */
export type Verdict = Rung | 'may_rerun' | 'may_amend' | 'affected' | 'not_run' | 'replaced';
export type Verdicts = ReadonlyMap<DecisionNode, Verdict>;

/** From the most work to the least. */
export const VERDICTS: Record<Verdict, Status & { heading: string }> = {
  replaced: { label: 'Replace', tone: 'plum', icon: Replace, heading: 'Replaced' },
  fresh: { ...RUNG_LOOKS.fresh, label: 'Rerun', tone: 'bad', heading: 'Run again from the start' },
  amended: { ...RUNG_LOOKS.amended, label: 'Amend', heading: 'Amended, with their work in place' },
  affected: {
    label: 'Affected',
    tone: 'warn',
    icon: CircleDot,
    heading: 'Affected, with no work to reuse',
  },
  may_rerun: {
    label: 'May rerun',
    tone: 'info',
    icon: ScanSearch,
    heading: 'Run again only if what they saw changes',
  },
  may_amend: {
    label: 'May amend',
    tone: 'info',
    icon: ScanSearch,
    heading: 'Amended only if what they saw changes',
  },
  merged: { ...RUNG_LOOKS.merged, label: 'Merge', heading: 'Merged, with no model call' },
  replayed: { ...RUNG_LOOKS.replayed, label: 'Replay', heading: 'Replayed, with no model call' },
  kept: { ...RUNG_LOOKS.kept, label: 'Keep', heading: 'Kept as they are' },
  not_run: { label: 'Not run', tone: 'neutral', icon: Circle, heading: 'Not run yet' },
};

export function verdictOf({ verdict, reuse }: CorrectionPreview['steps'][number]): Verdict {
  if (!reuse) return verdict === 'keep' ? 'not_run' : 'affected';
  if (verdict === 'recheck' && reuse === 'fresh') return 'may_rerun';
  if (verdict === 'recheck' && reuse === 'amended') return 'may_amend';
  return reuse;
}

/** The preview judges steps. A decision made inside a step, or in its child plan, shares its fate. */
export function verdictsOf(nodes: DecisionNode[], preview?: CorrectionPreview): Verdicts {
  const verdicts = new Map<DecisionNode, Verdict>();
  if (!preview) return verdicts;
  const stated = new Map<string, Verdict>([
    ...preview.superseded.map((id) => [id, 'replaced'] as const),
    ...preview.steps.map((step) => [step.decision_id, verdictOf(step)] as const),
  ]);
  for (const node of nodes) {
    const { decision, parent } = node;
    const isInside = decision.origin === 'execution' || parent?.plan !== node.plan;
    const inherited = parent && isInside ? verdicts.get(parent) : undefined;
    const verdict = stated.get(decision.decision_id) ?? inherited;
    if (verdict) verdicts.set(node, verdict);
  }
  return verdicts;
}
