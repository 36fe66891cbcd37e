import type { FileDiff } from '@coppice/core';
import { useCallback } from 'react';
import { useLocalStorage } from 'usehooks-ts';

const NONE: Record<string, string> = {};

export interface ViewedMarks {
  isViewed: (file: FileDiff) => boolean;
  mark: (file: FileDiff, viewed: boolean) => void;
}

/** A mark belongs to a file's old and new content, so it lapses when the file changes again. */
export function useViewedMarks(plan: string): ViewedMarks {
  const [marks, setMarks] = useLocalStorage(`viewed:${plan}`, NONE);
  return {
    isViewed: useCallback(
      (file) => Object.hasOwn(marks, file.path) && marks[file.path] === file.fingerprint,
      [marks],
    ),
    mark: (file, viewed) =>
      setMarks(({ [file.path]: _, ...others }) =>
        viewed ? { ...others, [file.path]: file.fingerprint } : others,
      ),
  };
}
