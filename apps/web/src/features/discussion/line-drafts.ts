import type { FileDiff, Side } from '@coppice/core';
import { type Line, parseHunks } from '../changes/hunks';

export interface LinePosition {
  side: Side;
  line: number;
}

/** Where a comment was begun, in the diff that has this fingerprint. */
export interface LineDraft extends LinePosition {
  id: string;
  fingerprint: string;
  /** Of the line. */
  text: string;
}

export function beginDraft(line: Line, fingerprint: string): LineDraft {
  const side = line.new === undefined ? 'old' : 'new';
  const number = line[side] ?? 0;
  const id = `${fingerprint}:${side}:${number}`;
  return { id, fingerprint, side, line: number, text: line.source ?? line.text };
}

/** The draft on its line in the file as it is now. Undefined if that line is gone, or could be one of several. */
export function followDraft(
  draft: LineDraft,
  { fingerprint, patch }: Pick<FileDiff, 'fingerprint' | 'patch'>,
): LineDraft | undefined {
  if (draft.fingerprint === fingerprint) return draft;
  const [line, another] = parseHunks(patch)
    .flatMap(({ lines }) => lines)
    .flatMap((it) => ((it.source ?? it.text) === draft.text ? (it[draft.side] ?? []) : []));
  return line === undefined || another !== undefined ? undefined : { ...draft, fingerprint, line };
}
