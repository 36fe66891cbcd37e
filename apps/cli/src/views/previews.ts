import type { UndoPreview } from '@coppice/core';
import { type CorrectionPreview, firstLine, listSome, type RollbackPreview } from '@coppice/core';
import { lines, oneLine, type Part, paragraphs, section, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { countRungs, RUNG_COLOURS } from './reuse';
import { shortId, spent } from './words';

export const DRY_RUN = 'No state changes made (dry-run mode).';

const VERDICTS = ['redo', 'recheck', 'keep'] as const;

/** A mistyped option is a new one too, so the person is shown those that were recorded. */
export function renderUnlistedOption({ unlisted_option: option }: CorrectionPreview): Part {
  if (!option) return false;
  return lines(
    style.yellow(`"${oneLine(option.chosen)}" is a new option. Those recorded are:`),
    ...option.recorded.map((recorded) => `  ${oneLine(recorded)}`),
  );
}

export function renderCorrectionPreview(preview: CorrectionPreview): string {
  const rows = VERDICTS.flatMap((verdict) =>
    preview.steps
      .filter((step) => step.verdict === verdict)
      .map(({ key, reuse, reason, files }) => [
        verdict,
        key,
        reuse ? RUNG_COLOURS[reuse](reuse) : '-',
        reason,
        style.dim(verdict === 'redo' ? listSome(files, 3) : ''),
      ]),
  );
  const counts = countRungs(preview.steps);
  const cost = spent(preview.estimated_usage);
  return paragraphs(
    section('Correction', table(['Impact', 'Step', 'Expected', 'Why'], rows, '')),
    lines(
      counts.length > 0 && `Expected: ${counts.join(', ')}.`,
      `Estimated cost: ${cost ? `about ${cost}` : 'no model calls'}.`,
    ),
    renderUnlistedOption(preview),
  );
}

export function renderRollbackPreview({
  checkpoint_id,
  steps,
  restored,
  files,
  children,
  restored_children,
}: RollbackPreview): string {
  return paragraphs(
    style.bold(`Rollback to checkpoint ${shortId(checkpoint_id)}`),
    section('Steps undone', lines(...steps)),
    section('Steps that get their earlier work back', lines(...restored)),
    section('Files changed', lines(...files)),
    section('Child plans set aside', lines(...children.map(shortId))),
    section('Child plans that go back too', lines(...restored_children.map(shortId))),
    [steps, restored, files, children, restored_children].flat().length === 0 &&
      'No step or file differs from it.',
  );
}

export function renderUndoPreview({ steps, files, sql, asks_for_sql }: UndoPreview): string {
  const remedy = asks_for_sql
    ? 'The actor is asked for new SQL that takes it back, which you then review.'
    : 'A playbook cannot write new SQL. To take this back, run a plan with your own.';
  return paragraphs(
    section('Steps to take back', listSome(steps, 40)),
    section('Their files', listSome(files, 40)),
    sql.length > 0 &&
      section(
        'Cannot be undone',
        lines(
          ...sql.map((it) => `${it.resource}: ${firstLine(it.sql, 200)}`),
          style.yellow(remedy),
        ),
      ),
  );
}
