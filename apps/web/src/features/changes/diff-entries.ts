import type { FileDiff } from '@coppice/core';

/** A file's card. Grouped by decision, a file has one under each step that changed it. */
export interface DiffEntry {
  key: string;
  file: FileDiff;
  step: string | null;
  startsGroup: boolean;
}

export function entriesByFile(files: FileDiff[], step: string | null): DiffEntry[] {
  return files.map((file) => ({ key: file.path, file, step, startsGroup: false }));
}

export function entriesByStep(files: FileDiff[], stepOrder: string[]): DiffEntry[] {
  const groups = new Map<string | null, FileDiff[]>(stepOrder.map((step) => [step, []]));
  for (const file of files) {
    for (const step of file.steps.length > 0 ? file.steps : [null]) {
      groups.set(step, [...(groups.get(step) ?? []), file]);
    }
  }
  return [...groups].flatMap(([step, members]) =>
    members.map((file, index) => ({
      key: `${step}\n${file.path}`,
      file,
      step,
      startsGroup: index === 0,
    })),
  );
}
