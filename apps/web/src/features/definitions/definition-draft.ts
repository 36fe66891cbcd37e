import type { DefinitionKind, DefinitionView } from '@coppice/core';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useDraft } from '@/api/drafts';
import { type FormEdit, writeFormEdit } from './form-source';
import { FORMS } from './forms';
import { KINDS } from './kinds';

export type Stored = DefinitionView<DefinitionKind>;

export interface DefinitionDraft extends FormEdit {
  /** What the edits began from. */
  base: { source: string; version: number };
  reason: string;
}

/** Without a name, that of a new definition. */
export function useKeptDraft(kind: DefinitionKind, name = 'new') {
  return useDraft<DefinitionDraft | null>(`definition/${kind}/${name}`, null);
}

export function startDraft(kind: DefinitionKind, stored?: Stored): DefinitionDraft {
  const source = stored?.source ?? KINDS[kind].blank;
  return { text: source, base: { source, version: stored?.version ?? 0 }, reason: '' };
}

interface Editing {
  draft: DefinitionDraft;
  /** The file as it would be saved. */
  source: string;
  isEdited: boolean;
  change(changes: Partial<DefinitionDraft>): void;
  /** Goes back to what is stored. `saved` is that, if the page has not read it yet. */
  discard(saved?: Stored): void;
}

/** A tab starts from the person's draft, and then has its own, so that two tabs do not type into each other. */
export function useDefinitionDraft(kind: DefinitionKind, stored?: Stored): Editing {
  const [kept, keep, forget] = useKeptDraft(kind, stored?.name);
  const [present, setPresent] = useState(kept);

  const written = useMemo(() => present && writeFormEdit(FORMS[kind], present), [kind, present]);
  const fresh = startDraft(kind, stored);
  const isEdited = !!present && written !== present.base.source && written !== fresh.text;
  const isCurrent = !!present && present.base.version >= fresh.base.version;
  const draft = present && (isEdited || isCurrent) ? present : fresh;

  // The other tab forgot the draft as it saved, and this one's edits must still outlast a reload.
  const keepAgain = useEffectEvent(() => {
    if (isEdited && !isCurrent) keep(draft);
  });
  const version = stored?.version;
  useEffect(() => {
    if (version) keepAgain();
  }, [version]);

  return {
    draft,
    source: isEdited ? (written ?? '') : draft.base.source,
    isEdited,
    change(changes) {
      const changed = { ...draft, ...changes };
      setPresent(changed);
      keep(changed);
    },
    discard(saved) {
      if (JSON.stringify(kept) === JSON.stringify(present)) forget();
      setPresent(saved ? startDraft(kind, saved) : null);
    },
  };
}
