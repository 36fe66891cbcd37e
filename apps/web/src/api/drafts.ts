import { useCallback, useSyncExternalStore } from 'react';
import { useAccount } from './account';
import { onDraftChange, readDraft, writeDraft } from './draft-store';

type Draft<Value> = [value: Value, set: (value: Value) => void, forget: () => void];

/**
 * State for what a person has typed and not yet sent. It is theirs alone, belongs to `place`, and
 * lasts until it is forgotten or they sign out. With `isStored` off it does not outlast a reload.
 */
export function useDraft<Value>(
  place: string,
  blank: Value,
  { isStored = true } = {},
): Draft<Value> {
  const name = `${useAccount().id}:${place}`;
  const kept = useSyncExternalStore(
    onDraftChange,
    () => readDraft(name) as Value | undefined,
    () => undefined,
  );
  const set = useCallback(
    (value: Value) => writeDraft(name, value === blank ? undefined : value, isStored),
    [name, blank, isStored],
  );
  const forget = useCallback(() => writeDraft(name, undefined, isStored), [name, isStored]);
  return [kept ?? blank, set, forget];
}
