const PREFIX = 'draft:';

/** What has been read or written on this page. It also holds what the browser has no room to store. */
const known = new Map<string, unknown>();
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of listeners) listener();
}

export function onDraftChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readDraft(name: string): unknown {
  if (!known.has(name)) {
    try {
      known.set(name, JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined);
    } catch {
      known.set(name, undefined);
    }
  }
  return known.get(name);
}

/** Undefined removes it. */
export function writeDraft(name: string, value: unknown, isStored: boolean): void {
  known.set(name, value);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else if (isStored) localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // With storage full or turned off, the draft lasts until the page is loaded again.
  }
  notify();
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // With storage turned off, none was stored.
    return [];
  }
}

export function draftNames(): string[] {
  return [...new Set([...known.keys(), ...storedKeys().map((key) => key.slice(PREFIX.length))])];
}

export function forgetAllDrafts(): void {
  known.clear();
  for (const key of storedKeys()) localStorage.removeItem(key);
}

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key?.startsWith(PREFIX) && known.delete(key.slice(PREFIX.length))) notify();
});
