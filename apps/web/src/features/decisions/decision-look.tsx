import type { Decision, DecisionType, StepStatus, StepView } from '@coppice/core';
import { isHandEdit } from '@coppice/core';
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Code,
  Compass,
  Database,
  GitBranch,
  GitFork,
  History,
  LifeBuoy,
  ListChecks,
  LoaderCircle,
  type LucideIcon,
  MessageCircleQuestion,
  MessageSquare,
  PencilLine,
  Pin,
  ShieldCheck,
  Target,
  TriangleAlert,
  User,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { RUNG_LOOKS } from '@/features/correction/rungs';
import type { Verdict } from '@/features/correction/verdicts';
import { VERDICTS } from '@/features/correction/verdicts';
import { Badge, type Status, StatusBadge, StatusIcon } from '@/ui/badge';
import { TEXT } from '@/ui/tone';
import type { DecisionNode } from './decision-tree';

const TYPES: Record<DecisionType, { label: string; icon: LucideIcon }> = {
  prompt_definition: { label: 'Prompt', icon: Target },
  invariant_enforced: { label: 'Invariant', icon: ShieldCheck },
  strategy_choice: { label: 'Strategy', icon: Compass },
  resource_selection: { label: 'Resource', icon: Database },
  subplan_spawn: { label: 'Child plan', icon: GitBranch },
  subplan_parallel_spawn: { label: 'Parallel group', icon: GitFork },
  implementation_choice: { label: 'Implementation', icon: Code },
  tool_invocation: { label: 'Tool', icon: Wrench },
  error_recovery: { label: 'Recovery', icon: LifeBuoy },
  validation_response: { label: 'Check fix', icon: ListChecks },
  user_intervention: { label: 'Intervention', icon: User },
};

export function isMessageDecision({ decision_type, key }: Decision): boolean {
  return decision_type === 'user_intervention' && /^message-\d+$/.test(key);
}

export function lookOfDecision(decision: Decision): { label: string; icon: LucideIcon } {
  if (isHandEdit(decision.work)) return { label: 'Hand edit', icon: PencilLine };
  if (isMessageDecision(decision)) return { label: 'Message', icon: MessageSquare };
  return TYPES[decision.decision_type];
}

const STEPS: Record<StepStatus, Status> = {
  pending: { label: 'Pending', tone: 'neutral', icon: Circle },
  running: { label: 'Running', tone: 'info', icon: LoaderCircle },
  done: { label: 'Done', tone: 'ok', icon: CircleCheck },
  kept: { label: 'Kept', tone: 'ok', icon: Pin },
  failed: { label: 'Failed', tone: 'bad', icon: CircleX },
};

const DONE_BEFORE: Status = { label: 'Done before', tone: 'neutral', icon: History };
const INCOMPLETE: Status = { label: 'Incomplete', tone: 'bad', icon: TriangleAlert };
const TO_UPDATE: Status = { label: 'To update', tone: 'warn', icon: History };

type Look = Status & { meaning?: string };

const READY: Look = {
  label: 'Ready',
  tone: 'ok',
  icon: CircleDashed,
  meaning: 'It has ended early, and is accepted once the steps before it are.',
};
const PAUSED: Look = {
  label: 'Paused',
  tone: 'neutral',
  icon: CirclePause,
  meaning: 'It goes on in its turn, from where it was.',
};

/** A step's status, or what became of its earlier work where that says more. */
function lookOfStep(step: StepView): Look {
  if (step.waiting) {
    const icon = step.waiting.for === 'answer' ? MessageCircleQuestion : CircleDot;
    return { label: 'Waiting', tone: 'warn', icon, meaning: step.waiting.reason };
  }
  if (step.is_ready) return READY;
  if (step.has_earlier_work) {
    if (step.note) return TO_UPDATE;
    return step.summary === null && !step.child_plan_id ? PAUSED : DONE_BEFORE;
  }
  if (step.status !== 'done' && step.status !== 'kept') return STEPS[step.status];
  if (step.incomplete !== null) return INCOMPLETE;
  return step.reuse ? RUNG_LOOKS[step.reuse] : STEPS[step.status];
}

export function StepState({ step }: { step: StepView }): ReactNode {
  const status = lookOfStep(step);
  return (
    <span
      title={status.meaning}
      className={`flex items-center gap-1 whitespace-nowrap font-medium text-xs ${TEXT[status.tone]}`}
    >
      <StatusIcon status={status} className="size-3.5" />
      {status.label}
    </span>
  );
}

/** The threshold at which the built-in profile by-confidence asks. */
const CONFIDENT = 0.8;

export function isUncertain({ confidence_score, superseded_by }: Decision): boolean {
  return superseded_by === null && confidence_score !== null && confidence_score < CONFIDENT;
}

export function titleOf(decision: Decision): string {
  return decision.question ?? decision.key;
}

export function TypeLabel({ decision }: { decision: Decision }): ReactNode {
  const { label, icon: Icon } = lookOfDecision(decision);
  return (
    <span className="flex min-w-0 items-center gap-1 text-muted text-xs">
      <Icon className="size-3.5" />
      <span className="truncate">{label}</span>
    </span>
  );
}

export function Confidence({ decision }: { decision: Decision }): ReactNode {
  const isGiven = ['prompt_definition', 'invariant_enforced', 'user_intervention'].includes(
    decision.decision_type,
  );
  if (decision.confidence_score === null || (isGiven && !isUncertain(decision))) return null;
  const score = decision.confidence_score.toFixed(2);
  return isUncertain(decision) ? (
    <Badge tone="warn" title="Low confidence">
      <TriangleAlert />
      <span className="sr-only">Low confidence</span> {score}
    </Badge>
  ) : (
    <span title="Confidence" className="text-muted text-xs tabular-nums">
      <span className="sr-only">Confidence</span> {score}
    </span>
  );
}

/** The one thing about a node's state that matters most in the present view. */
export function NodeState(props: { node: DecisionNode; verdict?: Verdict }): ReactNode {
  const { step, change } = props.node;
  if (props.verdict) return <StatusBadge status={VERDICTS[props.verdict]} />;
  if (change === 'superseded') return <Badge>Superseded</Badge>;
  if (change === 'inside') return <Badge tone="plum">Changed inside</Badge>;
  if (change === 'new') return <Badge tone="plum">New</Badge>;
  return step ? <StepState step={step} /> : null;
}

export type Relation = 'Upstream' | 'Downstream';

export function relationTo(
  selected: DecisionNode | undefined,
  node: DecisionNode,
): Relation | undefined {
  if (selected?.needs.has(node)) return 'Upstream';
  return selected?.neededBy.has(node) ? 'Downstream' : undefined;
}
