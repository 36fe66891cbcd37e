import type { PlanView } from '@coppice/core';
import { findResourceTraits } from '@coppice/core';
import type { ReactNode } from 'react';
import { CommitMessage } from './commit-message';
import { OpinionRow } from './opinion-row';

/** What comes with the checked changes: the review actor's advice, and the message of their commit. */
export function ResultCard({ plan }: { plan: PlanView }): ReactNode {
  const { opinion, commit_message, resources, changes, completed_at } = plan;
  const makesCommit = resources.some(
    ({ receives, type, apply }) =>
      receives && apply !== 'none' && findResourceTraits(type)?.isRepository,
  );
  const message = changes?.files && makesCommit && !completed_at ? commit_message : null;
  if (!opinion && !message) return null;
  return (
    <section aria-label="Result" className="divide-y text-sm">
      {opinion && <OpinionRow opinion={opinion} />}
      {message && <CommitMessage plan={plan} message={message} />}
    </section>
  );
}
