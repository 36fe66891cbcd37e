import { type CorrectionPreview, listSome, type RollbackPreview } from '@coppice/core';
import { columns, lines, paragraphs, section } from '../terminal/layout';
import { style } from '../terminal/style';
import { shortId, spent } from './words';

export const DRY_RUN = 'No state changes made (dry-run mode).';

const VERDICT_COLOURS = { redo: style.red, recheck: style.yellow, keep: style.green };
const VERDICTS = ['redo', 'recheck', 'keep'] as const;

export function renderCorrectionPreview(preview: CorrectionPreview): string {
  const rows = VERDICTS.flatMap((verdict) =>
    preview.steps
      .filter((step) => step.verdict === verdict)
      .map(({ key, reason, files }) => [
        VERDICT_COLOURS[verdict](verdict),
        key,
        reason,
        style.dim(listSome(files, 3)),
      ]),
  );
  const totals = VERDICTS.map((verdict) => `${preview[verdict].length} to ${verdict}`).join(', ');
  const cost = spent(preview.redo_usage);
  return paragraphs(
    section('Correction', columns(rows)),
    `Steps: ${totals}.${cost ? ` Last time, those to redo took ${cost}.` : ''}`,
  );
}

export function renderRollbackPreview({
  checkpoint_id,
  steps,
  files,
  children,
}: RollbackPreview): string {
  return paragraphs(
    style.bold(`Rollback to checkpoint ${shortId(checkpoint_id)}`),
    section('Steps undone', lines(...steps)),
    section('Files changed', lines(...files)),
    section('Child plans set aside', lines(...children.map(shortId))),
    steps.length + files.length + children.length === 0 && 'No step or file differs from it.',
  );
}
