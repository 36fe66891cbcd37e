import type { FileDiff } from './diff';

const MODES: Record<string, string> = {
  '100644': 'a plain file',
  '100755': 'executable',
  '120000': 'a symbolic link',
  '160000': 'a submodule',
};

/** A change of mode has no line in a diff, so it has to be said. */
export function describeModeChange({ old_mode, new_mode }: FileDiff): string | undefined {
  if (!new_mode || new_mode === (old_mode ?? '100644')) return undefined;
  const now = MODES[new_mode] ?? new_mode;
  return old_mode ? `Was ${MODES[old_mode] ?? old_mode}, is now ${now}.` : `It is ${now}.`;
}
