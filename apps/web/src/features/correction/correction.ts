import type { CorrectionPreview, Decision, PlanView } from '@coppice/core';
import { isHandEdit } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useApi } from '@/api/client';
import { useDraft, useDraftFinder } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { useOpenPlan } from '@/features/after-apply/follow-dialogs';
import type { DecisionNode } from '@/features/decisions/decision-tree';
import { useLastReview } from '@/features/plan/last-review';
import { usePlace } from '@/features/plan/place';
import { mayAlso, usePlan, useTree } from '@/features/plan/plan-data';
import { useToast } from '@/ui/toast';

interface Draft {
  choice?: string | null;
  guidance: string;
  mode: 'revert' | 'append';
  strict: boolean;
  fresh: boolean;
}

export interface Correction {
  isAllowed: boolean;
  /** The plan has landed, so the correction is made in a new one. */
  isFollowUp: boolean;
  isOpen: boolean;
  /** There is something to correct with, and its preview is on screen. */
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

const BLANK: Draft = { guidance: '', mode: 'revert', strict: false, fresh: false };

export function isCorrectable({
  superseded_by,
  origin,
  work,
  alternatives_considered,
}: Decision): boolean {
  // A playbook reads no guidance, so a command with no other option has nothing to become.
  const isFixed = work?.kind === 'command' && alternatives_considered.length === 0;
  return superseded_by === null && origin !== 'history' && !isFixed && !isHandEdit(work);
}

function isBegun({ choice, guidance }: Draft): boolean {
  return !!choice || guidance.trim() !== '';
}

export interface Unconfirmed {
  plan: string;
  decision: string;
}

/** Finds the decisions in a plan's tree that the reader has begun to correct. */
export function useUnconfirmed(plan: PlanView): () => Unconfirmed[] {
  const [{ correct, choose, decision: selected }] = usePlace();
  const find = useDraftFinder<Draft>();
  const decisions = useTree(plan.plan_id).data?.decisions ?? [];
  const counts = (it: Unconfirmed): boolean =>
    it.plan === plan.plan_id
      ? decisions.some((one) => one.key === it.decision && isCorrectable(one))
      : plan.parent_plan_id === null || plan.children.includes(it.plan);
  return () => {
    const begun = find(`${plan.root_plan_id}:correction:`).flatMap(([place, draft]) => {
      const [owner = '', decision = ''] = place.split('/');
      return isBegun(draft) ? { plan: owner, decision } : [];
    });
    const found = begun.filter(counts);
    // A link can carry a choice too, of which there is no draft.
    const isLinked = found.length === 0 && correct && choose && selected;
    return isLinked ? [{ plan: plan.plan_id, decision: selected }] : found;
  };
}

/** The correction that a person is drafting for the selected decision. */
export function useCorrection(plan: PlanView, node: DecisionNode | undefined): Correction {
  const api = useApi();
  const toast = useToast();
  const review = useLastReview(plan);
  const [{ correct, choose: linked, at }, move] = usePlace();
  const decision = node?.decision.decision_id ?? '';
  // Kept for each decision, so that looking at another one loses nothing that was typed.
  const [draft, setDraft, forget] = useDraft(
    `${plan.root_plan_id}:correction:${node?.plan.plan_id}/${node?.decision.key}`,
    BLANK,
  );

  const choose = linked ?? draft.choice ?? null;
  // Another decision may be selected, or the tab left, by the time that this one is corrected.
  const forgetSent = useRef(forget);

  const root = usePlan(plan.root_plan_id).data;
  const isFollowUp = !!root && mayAlso(root, 'undo');
  const openPlan = useOpenPlan();
  const isAllowed =
    (isFollowUp || !!root?.can.includes('correct')) &&
    !at &&
    !!node &&
    isCorrectable(node.decision);
  const isOpen = isAllowed && (correct || isBegun(draft));
  const guidance = draft.guidance.trim() || undefined;
  const close = (): void => {
    forget();
    void move({ correct: null, choose: null });
  };
  const request = useRequest(
    api.decisions.correct.mutationOptions({
      onSuccess: async (corrected) => {
        forgetSent.current();
        if (isFollowUp) return openPlan(corrected);
        toast('Corrected. Work that still holds is kept.');
        // An id would now name the superseded decision, while the address names its replacement.
        await move({ decision: node?.id, correct: null, choose: null, since: null });
      },
    }),
  );
  const isSent = request.variables?.decision === decision;
  // Once it is confirmed the decision is superseded, and a preview of it would be refused.
  const isSpent =
    isSent && (request.isPending || (request.isSuccess && request.variables.mode === 'revert'));
  const { mode, strict } = draft;
  const fresh = draft.fresh && mode === 'revert';
  const scope = {
    decision,
    mode,
    strict,
    fresh,
    choose: choose ?? undefined,
    follow_up: isFollowUp,
  };
  // Guidance alone can cost less than a new choice, whatever it says, so typing asks for nothing.
  const isGuided = !choose && node?.decision.work?.kind !== 'command';
  const input = { ...scope, guidance: isGuided ? 'Any guidance' : undefined };
  const preview = useQuery(
    api.decisions.previewCorrection.queryOptions({ input, enabled: isOpen && !isSpent }),
  );
  const isReady = !!(choose || guidance) && preview.isSuccess;

  return {
    isAllowed,
    isFollowUp,
    isOpen,
    isReady,
    choice: isOpen ? choose : null,
    draft,
    preview,
    request: isSent ? request : { isPending: false, error: null },
    choose: (option) => {
      setDraft({ ...draft, choice: option });
      void move({ correct: true, choose: option });
    },
    edit: (change) => setDraft({ ...draft, ...change }),
    close,
    confirm: () => {
      if (!isReady) return;
      if (!isFollowUp) review.record();
      forgetSent.current = forget;
      request.mutate({ ...scope, guidance });
    },
  };
}
