import type { CorrectionPreview, PlanView } from '@coppice/core';
import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useDebounceValue } from 'usehooks-ts';
import { useApi } from '@/api/client';
import type { DecisionNode } from '@/features/decisions/decision-tree';
import { useLastReview } from '@/features/plan/last-review';
import { usePlace } from '@/features/plan/place';
import { usePlan } from '@/features/plan/plan-data';
import { useToast } from '@/ui/toast';

interface Draft {
  guidance: string;
  mode: 'revert' | 'append';
  strict: boolean;
}

export interface Correction {
  isAllowed: boolean;
  isOpen: boolean;
  /** There is something to correct with, and the preview on screen is of it. */
  isReady: boolean;
  choice: string | null;
  draft: Draft;
  preview: UseQueryResult<CorrectionPreview>;
  request: { isPending: boolean; error: Error | null };
  choose: (option: string | null) => void;
  edit: (change: Partial<Draft>) => void;
  close: () => void;
  confirm: () => void;
}

const BLANK: Draft = { guidance: '', mode: 'revert', strict: false };
const TYPING_PAUSE_MS = 300;

/** The correction that a person is drafting for the selected decision. */
export function useCorrection(plan: PlanView, node: DecisionNode | undefined): Correction {
  const api = useApi();
  const toast = useToast();
  const review = useLastReview(plan);
  const [{ correct, choose, at }, move] = usePlace();
  const decision = node?.decision.decision_id ?? '';
  // Kept for each decision, so that looking at another one loses nothing that was typed.
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const draft = drafts[decision] ?? BLANK;

  const root = usePlan(plan.root_plan_id).data;
  const isAllowed = !!root?.can.includes('correct') && !at && node?.decision.superseded_by === null;
  const isOpen = isAllowed && correct;
  const guidance = draft.guidance.trim() || undefined;
  const [pausedGuidance] = useDebounceValue(guidance, TYPING_PAUSE_MS);
  const input = { ...draft, decision, choose: choose ?? undefined, guidance };
  const hasContent = !!(choose || (guidance && pausedGuidance));

  const preview = useQuery(
    api.decisions.previewCorrection.queryOptions({
      input: { ...input, guidance: guidance && pausedGuidance },
      enabled: isOpen && hasContent,
      placeholderData: (previous) => (hasContent ? previous : undefined),
    }),
  );
  const close = (): void => void move({ correct: null, choose: null });
  const request = useMutation(
    api.decisions.correct.mutationOptions({
      onSuccess: async () => {
        toast('Corrected. Only what depended on it is redone.');
        // An id would now name the superseded decision, while the address names its replacement.
        await move({ decision: node?.id, correct: null, choose: null, since: null });
        setDrafts({});
      },
    }),
  );
  const isReady = hasContent && preview.isSuccess && !preview.isPlaceholderData;

  return {
    isAllowed,
    isOpen,
    isReady,
    choice: isOpen ? choose : null,
    draft,
    preview,
    request: request.variables?.decision === decision ? request : { isPending: false, error: null },
    choose: (option) => void move({ correct: true, choose: option }),
    edit: (change) => setDrafts({ ...drafts, [decision]: { ...draft, ...change } }),
    close,
    confirm: () => {
      if (!isReady) return;
      review.record();
      request.mutate(input);
    },
  };
}
