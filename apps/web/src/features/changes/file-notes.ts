import { describeModeChange, type FileDiff } from '@coppice/core';

const OMISSIONS = {
  binary: 'This is a binary file.',
  too_large: 'This file is too large to show.',
};

const TOOL_MADE = {
  lockfile: 'This lockfile is folded.',
  generated: 'This generated file is folded.',
};

export function hasLines(file: FileDiff): boolean {
  return file.additions + file.deletions > 0;
}

/** Why a file's lines are shown only on request. */
export function whyFolded(file: FileDiff): string | undefined {
  if (!hasLines(file)) return undefined;
  if (file.generated) return TOOL_MADE[file.generated];
  const isLong = file.additions + file.deletions > 600 || file.patch.length > 100_000;
  return isLong ? 'This long diff is folded.' : undefined;
}

function whyNoLines(file: FileDiff): string | undefined {
  const { old_content: before, new_content: after } = file;
  if (before?.hash === after?.hash) return 'Its content is unchanged.';
  if (file.omitted) return OMISSIONS[file.omitted];
  return hasLines(file) ? undefined : 'The file is empty.';
}

/** What a file's lines do not tell. */
export function describeFile(file: FileDiff): string {
  const escapes = file.escaped && 'This file is not in UTF-8. Each \\xNN stands for one byte.';
  return [describeModeChange(file), whyNoLines(file), escapes].filter(Boolean).join(' ');
}

/** How many digits its highest line number has. */
export function countDigits({ old_content, new_content }: FileDiff): number {
  return String(Math.max(old_content?.lines ?? 0, new_content?.lines ?? 0)).length;
}

/** A card with only its heading, and the space below it. */
export const CLOSED_PX = 54;
const LINE_PX = 20;
const STRIP_PX = 29;

/** The list asks for every file's height each time that it is drawn. */
const heights = new WeakMap<FileDiff, number>();

/** Of an open card, until it has been drawn and measured. */
export function estimateHeight(file: FileDiff): number {
  const known = whyFolded(file) ? 120 : heights.get(file);
  if (known) return known;
  const { patch } = file;
  let height = CLOSED_PX + STRIP_PX;
  for (let at = patch.indexOf('\n@@'); at >= 0 && at < patch.length - 1; ) {
    height += patch[at + 1] === '@' ? STRIP_PX : LINE_PX;
    at = patch.indexOf('\n', at + 1);
  }
  heights.set(file, height);
  return height;
}
