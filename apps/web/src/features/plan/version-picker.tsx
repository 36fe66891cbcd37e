import type { PlanView } from '@coppice/core';
import type { ReactNode } from 'react';
import { Select } from '@/ui/field';
import { useLastReview } from './last-review';
import { usePlace } from './place';
import { useCheckpoints } from './plan-data';

export const VERSION_CAUSES: Record<string, string> = {
  before_correction: 'before a correction',
  before_reversion: 'before a reversion',
  before_rollback: 'before a rollback',
  before_addition: 'before a message or a hand edit',
};

export function VersionPicker({ plan }: { plan: PlanView }): ReactNode {
  const [{ since, at }, move] = usePlace();
  const { outdated } = useLastReview(plan);
  const versions = (useCheckpoints(plan.plan_id).data ?? [])
    .filter(({ trigger }) => trigger in VERSION_CAUSES)
    .map(({ checkpoint_id, trigger }, index) => [
      { value: `since:${checkpoint_id}`, label: `Compare with version ${index + 1}` },
      { value: `at:${checkpoint_id}`, label: `Version ${index + 1}, ${VERSION_CAUSES[trigger]}` },
    ]);
  const corrected = plan.correction?.since;
  const options = [
    { value: '', label: 'Current version' },
    ...(outdated ? [{ value: `since:${outdated}`, label: 'Since my last review' }] : []),
    ...(corrected ? [{ value: `since:${corrected}`, label: 'Since the last correction' }] : []),
    ...versions.reverse().flat(),
  ].filter((option, index, all) => all.findIndex(({ value }) => value === option.value) === index);
  const value = (at && `at:${at}`) || (since && `since:${since}`) || '';
  if (!options.some((option) => option.value === value)) {
    options.push({ value, label: at ? 'At a checkpoint' : 'Since a checkpoint' });
  }
  if (options.length === 1) return null;
  return (
    <Select
      aria-label="Version"
      className="w-52"
      value={value}
      options={options}
      onChange={(chosen) => {
        const [kind = 'at', checkpoint = null] = chosen ? chosen.split(':') : [];
        void move({ since: null, at: null, correct: null, [kind]: checkpoint });
      }}
    />
  );
}
