import type { PlanView } from '@coppice/core';
import clsx from 'clsx';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWorking, statusOf } from '@/features/plans/plan-status';
import { type Status, StatusIcon } from '@/ui/badge';
import { sentenceCase } from '@/ui/format';
import { TEXT } from '@/ui/tone';

const PHASES = ['action', 'strategize', 'execute', 'apply'];
const DONE: Status = { label: 'done', tone: 'ok', icon: CircleCheck };
const AHEAD: Status = { label: 'not started', tone: 'neutral', icon: Circle };

export function Phases({ plan }: { plan: PlanView }): ReactNode {
  // A complete phase stands at the gate of the next one.
  const atGate = plan.state === 'complete';
  const current = PHASES.indexOf(plan.phase) + (atGate ? 1 : 0);
  const status = statusOf(plan);
  const standing = isWorking(status) ? 'running' : status.label;
  const note = atGate && plan.waiting?.for === 'approval' ? 'waiting for approval' : standing;
  return (
    <ol aria-label="Phases" className="flex items-center gap-2 text-sm">
      {PHASES.map((phase, index) => {
        const isCurrent = index === current;
        const other = index < current ? DONE : AHEAD;
        return (
          <li
            key={phase}
            aria-current={isCurrent ? 'step' : undefined}
            className="flex items-center gap-1.5"
          >
            {index > 0 && <span className="mr-0.5 h-px w-2 bg-edge lg:w-5" />}
            <StatusIcon status={isCurrent ? status : other} />
            {isCurrent ? (
              <span aria-live="polite" className={clsx('font-medium', TEXT[status.tone])}>
                {sentenceCase(phase)}: {note.toLowerCase()}
              </span>
            ) : (
              <span className={clsx('max-sm:sr-only', other === AHEAD && 'text-muted')}>
                {sentenceCase(phase)}
                <span className="sr-only">: {other.label}</span>
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
