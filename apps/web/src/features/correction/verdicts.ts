import type { CorrectionPreview } from '@coppice/core';
import { Pin, RotateCcw, ScanSearch } from 'lucide-react';
import type { DecisionNode } from '@/features/decisions/decision-tree';
import type { Status } from '@/ui/badge';

export type Verdict = CorrectionPreview['steps'][number]['verdict'];
export type Verdicts = ReadonlyMap<DecisionNode, Verdict>;

export const VERDICTS: Record<Verdict, Status> = {
  redo: { label: 'Redo', tone: 'bad', icon: RotateCcw },
  recheck: { label: 'Recheck', tone: 'warn', icon: ScanSearch },
  keep: { label: 'Keep', tone: 'ok', icon: Pin },
};

/** The preview judges steps. A decision made inside a step, or in its child plan, shares its fate. */
export function verdictsOf(nodes: DecisionNode[], preview?: CorrectionPreview): Verdicts {
  const verdicts = new Map<DecisionNode, Verdict>();
  if (!preview) return verdicts;
  const stated = new Map<string, Verdict>([
    ...preview.superseded.map((id) => [id, 'redo'] as const),
    ...preview.steps.map((step) => [step.decision_id, step.verdict] as const),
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
