import type { FileDiff } from '@coppice/core';
import { useCallback } from 'react';
import { useLocalStorage } from 'usehooks-ts';

const NONE: Record<string, number> = {};
const fingerprints = new WeakMap<FileDiff, number>();

/** FNV-1a. The browser's own digests are missing on a page that is served over plain HTTP. */
function fingerprintOf(file: FileDiff): number {
  let hash = fingerprints.get(file);
  if (hash !== undefined) return hash;
  hash = 0x811c9dc5;
  for (let index = 0; index < file.patch.length; index += 1) {
    hash = Math.imul(hash ^ file.patch.charCodeAt(index), 0x01000193);
  }
  fingerprints.set(file, hash);
  return hash;
}

export interface ViewedMarks {
  isViewed: (file: FileDiff) => boolean;
  mark: (file: FileDiff, viewed: boolean) => void;
}

/** A mark belongs to a file's patch, so it lapses when the file changes again. */
export function useViewedMarks(plan: string): ViewedMarks {
  const [marks, setMarks] = useLocalStorage(`viewed:${plan}`, NONE);
  return {
    isViewed: useCallback(
      (file) => Object.hasOwn(marks, file.path) && marks[file.path] === fingerprintOf(file),
      [marks],
    ),
    mark: (file, viewed) =>
      setMarks(({ [file.path]: _, ...others }) =>
        viewed ? { ...others, [file.path]: fingerprintOf(file) } : others,
      ),
  };
}
