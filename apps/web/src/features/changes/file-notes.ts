import type { FileDiff } from '@coppice/core';

const MODES: Record<string, string> = {
  '100644': 'a plain file',
  '100755': 'executable',
  '120000': 'a symbolic link',
  '160000': 'a submodule',
};

const OMISSIONS = {
  binary: 'This is a binary file, so its content is not shown.',
  too_large: 'This file is too large to show.',
};

/** Longer diffs are shown on request. */
export function isLong(file: FileDiff): boolean {
  return file.additions + file.deletions > 600 || file.patch.length > 100_000;
}

export function modeNote({ old_mode, new_mode }: FileDiff): string | undefined {
  if (!new_mode || new_mode === (old_mode ?? '100644')) return undefined;
  const now = MODES[new_mode] ?? new_mode;
  return old_mode ? `Was ${MODES[old_mode] ?? old_mode}, is now ${now}.` : `It is ${now}.`;
}

export function whyNoLines(file: FileDiff): string | undefined {
  if (file.omitted) return OMISSIONS[file.omitted];
  if (file.additions + file.deletions > 0) return undefined;
  const isEmpty = file.status === 'added' || file.status === 'deleted';
  return isEmpty ? 'The file is empty.' : 'Its content is unchanged.';
}
