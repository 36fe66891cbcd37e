import type { ApiInputs, FileDiff, MarksView } from '@coppice/core';
import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useCallback, useMemo, useState } from 'react';
import { useApi } from '@/api/client';
import { explainError } from '@/api/refusal';
import { useToast } from '@/ui/toast';

/** A mark has lapsed if it is on another version of the file. */
export type Standing = 'viewed' | 'lapsed' | 'new';

type Mark = ApiInputs['marks']['setViewed'];

export function useMarks(plan: string): UseQueryResult<MarksView> {
  return useQuery(useApi().marks.get.queryOptions({ input: { plan } }));
}

/**
 * Not `useRequest`, which would drop the second of two quick marks. They are sent in turn, can
 * safely repeat, and change nothing else that is on screen.
 */
export function useSaveMarks<Input>(
  plan: string,
  save: (input: Input) => Promise<MarksView>,
  onSettled?: (input: Input) => void,
): (input: Input) => void {
  const queries = useQueryClient();
  const queryKey = useApi().marks.get.queryKey({ input: { plan } });
  const toast = useToast();
  return useMutation({
    mutationFn: save,
    scope: { id: `marks ${plan}` },
    meta: { keepsQueries: true },
    onSuccess: async (marks) => {
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, marks);
    },
    onError: (error) => toast(`Your place in the review was not saved. ${explainError(error)}`),
    onSettled: (_marks, _error, input) => onSettled?.(input),
  }).mutate;
}

/** A comparison has its own fingerprints, and shares the marks of the whole diff. */
function fingerprintToMark(file: FileDiff): string {
  return file.whole_fingerprint ?? file.fingerprint;
}

export interface ViewedMarks {
  standingOf: (file: FileDiff) => Standing;
  mark: (file: FileDiff, viewed: boolean) => void;
}

export function useViewedMarks(plan: string): ViewedMarks {
  const api = useApi();
  const saved = useMarks(plan).data?.viewed;
  const [unsaved, setUnsaved] = useState<Mark[]>([]);
  const save = useSaveMarks<Mark>(
    plan,
    (mark) => api.marks.setViewed.call(mark),
    // After the cache has told its readers, or the box would flicker.
    (mark) => setTimeout(() => setUnsaved((marks) => marks.filter((it) => it !== mark))),
  );
  const byPath = useMemo(() => {
    const marks = new Map<string, string[]>();
    const add = ({ path, fingerprint }: { path: string; fingerprint: string }): unknown =>
      marks.set(path, [...(marks.get(path) ?? []), fingerprint]);
    saved?.forEach(add);
    for (const mark of unsaved) {
      if (mark.viewed) add(mark);
      else marks.delete(mark.path);
    }
    return marks;
  }, [saved, unsaved]);

  return {
    standingOf: useCallback(
      (file) => {
        const marked = byPath.get(file.path);
        return marked?.includes(fingerprintToMark(file)) ? 'viewed' : marked ? 'lapsed' : 'new';
      },
      [byPath],
    ),
    mark: useCallback(
      (file, viewed) => {
        const mark = { plan, path: file.path, fingerprint: fingerprintToMark(file), viewed };
        setUnsaved((marks) => [...marks, mark]);
        save(mark);
      },
      [plan, save],
    ),
  };
}
