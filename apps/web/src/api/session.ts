import { forgetAllDrafts } from './draft-store';

const leaving = new AbortController();

/**
 * The dashboard's way to the API. Once the person is signing out nothing more is sent, and what is
 * under way is dropped unanswered, since it could only come back refused.
 */
export async function fetchWhileSignedIn(
  request: Request,
  init: RequestInit,
  { signal }: { signal?: AbortSignal },
): Promise<Response> {
  const signals = signal ? [signal, leaving.signal] : [leaving.signal];
  try {
    const response = await fetch(request, { ...init, signal: AbortSignal.any(signals) });
    if (response.status === 401) {
      leaving.abort();
      location.assign(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
    }
    if (!leaving.signal.aborted) return response;
  } catch (error) {
    if (!leaving.signal.aborted) throw error;
  }
  return new Promise(() => {});
}

export async function signOut(): Promise<void> {
  leaving.abort();
  const response = await fetch('/api/auth/sign-out', { method: 'POST' }).catch(() => undefined);
  // The sign-in page must not suggest that a session has ended when it has not.
  if (!response?.ok) return location.reload();
  forgetAllDrafts();
  location.assign('/sign-in');
}

// A browser may bring the page back from its history as it was, with its way to the API shut.
globalThis.addEventListener?.('pageshow', () => leaving.signal.aborted && location.reload());
