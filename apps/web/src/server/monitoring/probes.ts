import { isAnswering } from '@coppice/db';
import { log } from '../log';
import type { Services } from '../services';

// A load balancer sends a Host header of its own. These tell nothing, so they answer any.

function verdict(ok: boolean): Response {
  return Response.json(
    { ok },
    { status: ok ? 200 : 503, headers: { 'cache-control': 'no-store' } },
  );
}

/** Asks nothing of the database, whose outage no restart of this process would mend. */
export function liveness(): Response {
  return verdict(true);
}

/** Redis is not asked: without it, plans only start a moment later. */
export async function readiness(starting: Promise<Services>): Promise<Response> {
  try {
    return verdict(await isAnswering((await starting).store.db));
  } catch (err) {
    log.error({ err }, 'Could not start serving');
    return verdict(false);
  }
}
