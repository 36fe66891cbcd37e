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

/** Until a card has been drawn and measured. */
export function estimateHeight(file: FileDiff): number {
  if (whyFolded(file)) return 120;
  let rows = 0;
  for (let at = file.patch.indexOf('\n@@'); at >= 0; at = file.patch.indexOf('\n', at + 1))
    rows += 1;
  return 100 + 20 * rows;
}
