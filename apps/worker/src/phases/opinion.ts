import { diffChanges, excerptAt, linesIn } from '@coppice/core/content';
import { invariantText, isHandEdit } from '@coppice/core/decisions';
import { gatherPlanFacts } from '@coppice/core/plan';
import { addActorComment, addThread, loadTexts, noteDiscussion } from '@coppice/db';
import type { Findings } from '../actors/reviewer';
import { reviewTask } from '../actors/reviewer';
import { seekAdvice } from './advice';
import { hashReviewedLines } from './after-drift';
import type { Job } from './job';

// The review actor's look at the checked changes.

function listRequests({ plan, tree }: Job): string[] {
  const corrections = tree.all
    .filter((it) => it.is_correction)
    .map((it) => `${it.question ?? it.key} → ${invariantText(it)}`);
  const inForce = plan.messages.filter(({ key, step, text }) => text && tree.find(step ?? key));
  const edits = plan.steps
    .filter(({ key }) => isHandEdit(tree.step(key).work))
    .map(({ summary }) => `A person's own edit: ${summary}`);
  return [...corrections, ...inForce.map(({ text }) => text), ...edits];
}

function noReview(why: string): Findings {
  return { summary: `No review. ${why}`, parts: [], comments: [] };
}

/** Asks once for each diff. Afterwards the plan may be waiting, for a larger budget. */
export async function obtainOpinion(job: Job): Promise<void> {
  const { plan, tree, changeset, db } = job;
  const actor = plan.spec.actors.review;
  if (!actor || changeset.length === 0) return;
  const lines = await hashReviewedLines(job);
  const earlier = plan.review.opinion;
  if (earlier?.lines === lines && earlier.parts.length > 0) return;

  const read = await loadTexts(db, changeset);
  const files = new Map(
    changeset.flatMap(({ path, new: version }) => {
      const readable = version && read(version);
      return version && readable && 'text' in readable
        ? [[path, { blob: version.hash, text: readable.text }] as const]
        : [];
    }),
  );
  const task = reviewTask(actor, {
    plan: gatherPlanFacts(plan, tree),
    requests: listRequests(job),
    patch: diffChanges(changeset, read)
      .map(({ patch }) => patch)
      .join(''),
    lengths: new Map([...files].map(([path, { text }]) => [path, linesIn(text).length])),
    earlier: earlier?.comments ?? [],
  });
  const findings = await seekAdvice(job, `review-${lines.slice(0, 16)}`, task, noReview);
  if (!findings) return;

  await job.report(
    { type: 'opinion_given', opinion: { by: actor.name, ...findings }, lines },
    async (transaction) => {
      for (const { path, line, body } of findings.comments) {
        const { blob = '', text = '' } = files.get(path) ?? {};
        const thread = await addThread(transaction, plan.id, {
          kind: 'line',
          path,
          side: 'new',
          line,
          blob,
          excerpt: excerptAt(text, line),
        });
        await addActorComment(transaction, thread.id, actor.name, body);
      }
      await noteDiscussion(transaction, plan);
    },
  );
}
