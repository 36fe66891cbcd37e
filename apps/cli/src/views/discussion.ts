import {
  type ApiOutputs,
  commentsSinceSent,
  count,
  type FreezeView,
  firstLine,
  NOTIFICATION_WORDS,
  type PlanView,
  type SendPreview,
  type TeamView,
  type ThreadView,
} from '@coppice/core';
import {
  columns,
  dotted,
  indent,
  lines,
  oneLine,
  type Part,
  paragraphs,
  section,
  table,
} from '../terminal/layout';
import { style } from '../terminal/style';
import { renderCorrectionPreview } from './previews';
import { ago, STEP_MARKS, shortId } from './words';

export function reviewSection({ review, changes }: PlanView): Part {
  if (!review) return false;
  const { required, approved, void: voided, changes_requested: blocks } = review;
  if (required === 0 && blocks.length === 0) return false;
  const rows = [
    ...approved.map(({ name, email, at }) => [
      `${STEP_MARKS.done} ${name}`,
      'approved',
      dotted(ago(at), email),
    ]),
    ...voided.map(({ name, hash }) => [
      `${STEP_MARKS.pending} ${name}`,
      'void',
      hash === changes?.hash ? 'now an author' : 'the changes are no longer the same',
    ]),
    ...blocks.map(({ name, reason }) => [
      `${STEP_MARKS.failed} ${name}`,
      'requested changes',
      firstLine(reason),
    ]),
  ];
  const total = required > 0 && `${approved.length} of ${count(required, 'approval')}`;
  return section('Review', lines(total, columns(rows)));
}

function placeOf({ anchor }: ThreadView): string {
  if (anchor.kind === 'plan') return 'On the plan';
  if (anchor.kind === 'decision') return `On the decision ${anchor.key}`;
  return `${anchor.path}:${anchor.line}${anchor.side === 'old' ? ' (removed)' : ''}`;
}

export function renderThread(thread: ThreadView): string {
  const { thread_id, anchor, outdated, resolved, sent, question, taken_up, comments } = thread;
  const unsent = commentsSinceSent(thread);
  const heading = dotted(
    style.bold(oneLine(placeOf(thread))),
    `thread ${shortId(thread_id)}`,
    outdated && style.yellow('outdated'),
    sent && `sent to the agent by ${sent.by}`,
    unsent.length > 0 && style.yellow(`${count(unsent.length, 'comment')} since`),
    resolved && style.green(`resolved by ${resolved.by}`),
  );
  const said = comments.map((comment) => {
    const { comment_id, author, body, created_at, edited_at } = comment;
    const facts = dotted(
      ago(created_at),
      edited_at && 'edited',
      unsent.includes(comment) && 'not sent',
      `comment ${shortId(comment_id)}`,
    );
    return indent(`${oneLine(author.name)} ${style.dim(facts)}\n${indent(body)}`);
  });
  return lines(
    heading,
    anchor.kind === 'line' && style.dim(`  │ ${anchor.excerpt.at(-1)}`),
    ...said,
    question?.state === 'pending' && indent(style.dim('The answer is on its way.')),
    question?.error && indent(style.red(`Not answered: ${question.error}`)),
    taken_up &&
      indent(
        style.dim(
          taken_up.summary === null
            ? `The step ${taken_up.step} is on it.`
            : `The step ${taken_up.step} answered it: ${firstLine(taken_up.summary)}`,
        ),
      ),
  );
}

export function renderSendPreview(preview: SendPreview): string {
  const { corrections, unsendable } = preview;
  return paragraphs(
    ...corrections.map(({ key, guidance }) => section(`Guidance for ${key}`, guidance)),
    corrections.length > 0 && renderCorrectionPreview(preview),
    section(
      'Cannot be sent',
      lines(...unsendable.map(({ thread_id, reason }) => `${shortId(thread_id)}: ${reason}`)),
    ),
  );
}

export function renderTeam({ people, requested }: TeamView): string {
  const rows = people
    .filter(({ may_approve }) => may_approve)
    .map(({ id, name, handle }) => {
      const request = requested.find((it) => it.id === id);
      return [name, handle, request ? `by ${request.by}, ${ago(request.at)}` : ''];
    });
  return table(['Reviewer', 'Handle', 'Asked'], rows, 'Nobody can approve this plan.');
}

export function renderInbox(page: ApiOutputs['notifications']['list']): string {
  const rows = page.notifications.map((it) => [
    `${it.read ? ' ' : style.cyan('●')} ${shortId(it.notification_id)}`,
    `${it.by} ${NOTIFICATION_WORDS[it.kind]}`,
    `${shortId(it.plan_id)} ${firstLine(it.title, 40)}`,
    ago(it.created_at),
    firstLine(it.text, 60),
  ]);
  return paragraphs(
    table(['Id', 'What', 'Plan', 'When', 'Text'], rows, 'Nothing new.'),
    page.next_cursor && `There are more. Add: --cursor ${page.next_cursor}`,
  );
}

export function renderFreeze({ freeze }: FreezeView): string {
  if (!freeze) return 'Applies are not frozen.';
  return `${style.yellow('Applies are frozen')}, by ${freeze.by} ${ago(freeze.at)}: ${freeze.reason}`;
}
