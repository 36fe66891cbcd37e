import { CoppiceError, clip, type ErrorCode, messageOf } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { PlanError } from '@coppice/core/plan';
import { APICallError } from 'ai';
import { keyVariableOf, requireApiKey } from '../credentials';

export type Failure =
  /** A rate limit or an outage. */
  | { kind: 'unavailable'; error: PlanError; afterMs?: number }
  | { kind: 'too_long'; error: CoppiceError }
  | { kind: 'refused'; error: CoppiceError };

const TOO_LONG =
  /context.{0,20}(length|size|window)|too (long|many tokens)|exceeds the maximum number of tokens/i;
const BAD_KEY = /API key not valid|API_KEY_INVALID/;
const NO_CREDIT = /insufficient_quota|credit balance/i;

function retryAfterMs(headers: Record<string, string> = {}): number | undefined {
  const after = headers['retry-after'] ?? '';
  const candidates = [
    Number(headers['retry-after-ms']),
    after ? Number(after) * 1000 : Number.NaN,
    Date.parse(after) - Date.now(),
  ];
  const ms = candidates.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(ms, 0);
}

function causeOf(actor: ModelActor, error: unknown): string {
  const stated =
    typeof error === 'object' && error && 'message' in error
      ? String(error.message)
      : messageOf(error);
  const key = requireApiKey(actor);
  const said = key && key.length > 5 ? stated.replaceAll(key, '[key]') : stated;
  return clip(said.trim().replace(/\.$/, ''), 500);
}

/** Sorts a failed call by what can be done about it. */
export function classify(actor: ModelActor, error: unknown): Failure {
  const who = `${actor.name} (${actor.base_url ?? actor.provider})`;
  const cause = causeOf(actor, error);
  const call = APICallError.isInstance(error) ? error : undefined;
  const status = call?.statusCode ?? 0;
  const text = `${cause} ${call?.responseBody ?? ''}`;
  const refused = (code: ErrorCode, message: string): Failure => ({
    kind: 'refused',
    error: new CoppiceError(code, message),
  });

  if (status === 401 || status === 403 || BAD_KEY.test(text)) {
    const variable = keyVariableOf(actor);
    const advice = variable
      ? `Check ${variable} where the worker runs, start Coppice again, and resume the plan.`
      : 'Give the actor an api_key_env, and start a new plan.';
    return refused('api_key_refused', `${who} refused the API key: ${cause}.\n${advice}`);
  }
  if (NO_CREDIT.test(text)) {
    return refused(
      'no_credit',
      `${who} has no credit left: ${cause}.\nAdd some, then resume the plan.`,
    );
  }
  if (status !== 429 && (status === 413 || TOO_LONG.test(text))) {
    const message = `${who} found the conversation too long: ${cause}.\nSet the actor's context_window to what the model really has, and start a new plan.`;
    return { kind: 'too_long', error: new CoppiceError('context_too_long', message) };
  }
  if (status >= 400 && !call?.isRetryable) {
    const advice =
      status === 404 ? "Check the actor's model and base_url." : 'Resume the plan to try again.';
    return refused(
      'model_refused',
      `${who} answered ${status} for the model "${actor.model}": ${cause}.\n${advice}`,
    );
  }
  const message = `${who} ${status === 429 ? 'is rate-limited' : 'is unavailable'}: ${cause}.`;
  return {
    kind: 'unavailable',
    error: { code: 'model_unavailable', message },
    afterMs: retryAfterMs(call?.responseHeaders),
  };
}
