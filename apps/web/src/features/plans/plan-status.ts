import {
  type Gate,
  isPartlyApplied,
  isPathRequest,
  type Phase,
  type PlanView,
  type Waiting,
} from '@coppice/core';
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Clock,
  LoaderCircle,
  MessageCircleQuestion,
  Snowflake,
  TriangleAlert,
  Unplug,
  Wallet,
} from 'lucide-react';
import type { Status } from '@/ui/badge';

/** What a person approves at each gate. */
export const GATE_SUBJECTS: Record<Gate, string> = {
  decisions: 'decision',
  execute: 'execute',
  child_plans: 'child plans',
  revert_from_execute: 'reversion',
  revert_from_apply: 'reversion',
  apply: 'apply',
};

const WORKING: Record<Phase, string> = {
  strategize: 'Strategizing',
  execute: 'Executing',
  apply: 'Applying',
};

const WAITS: Record<Waiting['for'], Status> = {
  approval: { label: 'Needs approval', tone: 'warn', icon: CircleDot },
  answer: { label: 'Needs an answer', tone: 'warn', icon: MessageCircleQuestion },
  budget: { label: 'Out of budget', tone: 'warn', icon: Wallet },
  resume: { label: 'Paused', tone: 'warn', icon: CirclePause },
  freeze: { label: 'Frozen', tone: 'info', icon: Snowflake },
  children: { label: 'Running children', tone: 'info', icon: LoaderCircle },
  retry: { label: 'Waiting to retry', tone: 'info', icon: Clock },
  parent: { label: 'Waiting to merge', tone: 'info', icon: Clock },
};

const ENDS: Partial<Record<PlanView['state'], Status>> = {
  applied: { label: 'Applied', tone: 'ok', icon: CircleCheck },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
  errored: { label: 'Errored', tone: 'bad', icon: CircleX },
  constrained: { label: 'Constrained', tone: 'bad', icon: TriangleAlert },
};

export function isWorking(status: Status): boolean {
  return Object.values(WORKING).includes(status.label);
}

export function statusOf(plan: PlanView): Status {
  const ended = ENDS[plan.state];
  if (ended)
    return isPartlyApplied(plan) ? { ...ended, label: `${ended.label}, partly applied` } : ended;
  if (plan.interrupted) return { label: 'Interrupted', tone: 'warn', icon: Unplug };
  if (plan.blocked_on.length > 0 && plan.waiting?.for === 'children') {
    return { ...WAITS.approval, label: 'A child needs you' };
  }
  if (isPathRequest(plan.waiting)) return { ...WAITS.approval, label: 'Asks for more paths' };
  if (plan.waiting?.for === 'approval' && plan.waiting.gate) {
    return { ...WAITS.approval, label: `Needs ${GATE_SUBJECTS[plan.waiting.gate]} approval` };
  }
  if (plan.waiting) return WAITS[plan.waiting.for];
  if (plan.state === 'queued') return { label: 'Queued', tone: 'neutral', icon: CircleDashed };
  return { label: WORKING[plan.phase], tone: 'info', icon: LoaderCircle };
}

export function stepProgress({ steps }: PlanView): string {
  const finished = steps.filter(({ status }) => status === 'done' || status === 'kept');
  return `${finished.length} of ${steps.length} steps`;
}
