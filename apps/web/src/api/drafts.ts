import { useCallback, useSyncExternalStore } from 'react';
import { useAccount } from './account';
import { draftNames, onDraftChange, readDraft, writeDraft } from './draft-store';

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

export interface DraftFields<Fields> {
  fields: Fields;
  edit: (change: Partial<Fields>) => void;
  /** The props of one field's control. */
  bind: <Key extends keyof Fields>(
    key: Key,
  ) => { value: Fields[Key]; onChange: (value: Fields[Key]) => void };
  forget: () => void;
  /** Set if what is edited has another version than the draft began on. It moves the draft onto that. */
  catchUp?: () => void;
}

/**
 * A form's draft. Only what was edited is kept, so the other fields follow `initial`. A field
 * `version` stays as it was when the typing began, so that someone else's change since is a conflict.
 */
export function useDraftFields<Fields extends object>(
  place: string,
  initial: Fields,
  options?: { isStored: boolean },
): DraftFields<Fields> {
  const [edited, setEdited, forget] = useDraft<Partial<Fields> | null>(place, null, options);
  const fields = { ...initial, ...edited };
  const begunOn = 'version' in initial ? { version: initial.version } : {};
  const edit = (change: Partial<Fields>): void => setEdited({ ...begunOn, ...edited, ...change });
  const isOutdated = !!edited && 'version' in edited && edited.version !== begunOn.version;
  return {
    fields,
    edit,
    forget,
    catchUp: isOutdated ? () => setEdited({ ...edited, ...begunOn }) : undefined,
    bind: (key) => ({
      value: fields[key],
      onChange: (value) => edit({ [key]: value } as Pick<Fields, typeof key> & Partial<Fields>),
    }),
  };
}

/** For a request's `onSuccess`, where what was sent is to be forgotten and its dialog closed. */
export function both(first: () => void, second: () => void): () => void {
  return () => {
    first();
    second();
  };
}

/** Finds a person's drafts whose places start with `prefix`, each with the rest of its place. */
export function useDraftFinder<Value>(): (prefix: string) => [rest: string, value: Value][] {
  const { id } = useAccount();
  return useCallback(
    (prefix) =>
      draftNames()
        .filter((name) => name.startsWith(`${id}:${prefix}`))
        .flatMap((name): [string, Value][] => {
          const value = readDraft(name) as Value | undefined;
          return value === undefined ? [] : [[name.slice(`${id}:${prefix}`.length), value]];
        }),
    [id],
  );
}
