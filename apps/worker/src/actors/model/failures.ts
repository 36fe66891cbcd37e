import {
  CoppiceError,
  clip,
  type ErrorCode,
  isRecord,
  listSome,
  messageOf,
} from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import { keyVariableOf } from '@coppice/core/definitions';
import type { PlanError } from '@coppice/core/plan';
import { APICallError, InvalidArgumentError, JSONParseError, TypeValidationError } from 'ai';
import { adviseOnWrong } from '../../process/variables';
import { requireApiKey } from '../credentials';
import { listModels } from './listing';

export type Failure =
  /** A rate limit or an outage. */
  | { kind: 'unavailable'; error: PlanError; afterMs?: number }
  | { kind: 'too_long'; error: CoppiceError }
  /** The provider objects to something in the request, which may be the model's own earlier reply. */
  | { kind: 'rejected'; error: CoppiceError; cause: string }
  | { kind: 'refused'; error: CoppiceError };

/** The model wrote a call that its server, or the SDK, could not read. */
interface Garbled {
  kind: 'garbled';
  cause: string;
}

const TOO_LONG =
  /context.{0,20}(length|size|window|limit)|too (long|many tokens)|exceeds the maximum number of tokens/i;
/** An outage may say "took too long" or "context deadline", so a server's own error must speak of the window. */
const ABOUT_WINDOW = /token|prompt|context (length|size|window)/i;
const BAD_KEY = /API key not valid|API_KEY_INVALID/;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const NO_SUCH_MODEL = /model_not_found|invalid[ _]model|not a valid model|model not exist/i;
const BAD_TOOL_CALL =
  /tool_use_failed|(error parsing|failed to parse) tool call|Expected 'function\.name'/i;
/** A timeout, a conflict and a rate limit. */
const PASSING = [408, 409, 429];

function nameOf(actor: ModelActor): string {
  return `${actor.name} (${actor.base_url ?? actor.provider})`;
}

function retryAfterMs(headers: Record<string, string> = {}, body = ''): number | undefined {
  const after = headers['retry-after'] ?? '';
  const candidates = [
    Number(headers['retry-after-ms']),
    after ? Number(after) * 1000 : Number.NaN,
    Date.parse(after) - Date.now(),
    // Gemini gives its delay in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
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

/** Once a stream has begun, the status is in the error's own fields, under one of several names. */
function statusOf(error: unknown): number {
  if (!isRecord(error)) return 0;
  const status = [error.statusCode, error.code].find((it) => typeof it === 'number');
  return status ?? (error.type === 'invalid_request_error' ? 400 : 0);
}

export function tooLong(actor: ModelActor, what: string): Extract<Failure, { kind: 'too_long' }> {
  const message = `${nameOf(actor)} ${what}`;
  return { kind: 'too_long', error: new CoppiceError('context_too_long', message) };
}

async function adviseOnMissing(actor: ModelActor): Promise<string> {
  const models = await listModels(actor).catch((): string[] => []);
  if (models.length === 0 || models.includes(actor.model))
    return "Check the actor's model and base_url.";
  return `It has these models: ${listSome(models, 30)}.\nGive the actor one of them, and start a new plan.`;
}

/** Sorts a failed call by what can be done about it. */
export async function classify(actor: ModelActor, error: unknown): Promise<Failure | Garbled> {
  const who = nameOf(actor);
  const cause = causeOf(actor, error);
  const call = APICallError.isInstance(error) ? error : undefined;
  const status = statusOf(error);
  const text = `${cause} ${call?.responseBody ?? ''}`;
  const refused = (code: ErrorCode, message: string): Failure => ({
    kind: 'refused',
    error: new CoppiceError(code, message),
  });

  if (InvalidArgumentError.isInstance(error)) {
    const detail = causeOf(actor, error.cause ?? error);
    const message = `${who} cannot use its provider_options: ${detail}.\nEdit the actor, and start a new plan.`;
    return refused('model_refused', message);
  }
  // Arguments that are nested deeply enough overflow the SDK's stack.
  if (error instanceof RangeError || BAD_TOOL_CALL.test(text)) return { kind: 'garbled', cause };
  if (TypeValidationError.isInstance(error) || JSONParseError.isInstance(error)) {
    const message = `${who} sent what Coppice cannot read as a reply: ${cause}.\nCheck the actor's provider and base_url, or resume the plan to ask again.`;
    return refused('model_refused', message);
  }
  if (status === 401 || status === 403 || BAD_KEY.test(text)) {
    const variable = keyVariableOf(actor);
    const advice = variable
      ? adviseOnWrong(variable)
      : 'Give the actor an api_key_env, and start a new plan.';
    return refused('api_key_refused', `${who} refused the API key: ${cause}.\n${advice}`);
  }
  if (status === 402 || NO_CREDIT.test(text)) {
    const message = `${who} has no credit left: ${cause}.\nAdd some, then resume the plan.`;
    return refused('no_credit', message);
  }
  const mayBeOutage = (status >= 500 || status === 408) && !ABOUT_WINDOW.test(text);
  if (status !== 429 && !mayBeOutage && (status === 413 || TOO_LONG.test(text))) {
    return tooLong(
      actor,
      `found the conversation too long: ${cause}.\nSet the actor's context_window to what the model really has, and start a new plan.`,
    );
  }
  if (status >= 400 && status < 500 && !PASSING.includes(status)) {
    const answered = `${who} answered ${status} for the model "${actor.model}": ${cause}.`;
    if (status === 404 || NO_SUCH_MODEL.test(text))
      return refused('model_refused', `${answered}\n${await adviseOnMissing(actor)}`);
    const message = `${answered}\nResume the plan to try again.`;
    return { kind: 'rejected', cause, error: new CoppiceError('model_refused', message) };
  }
  const message = `${who} ${status === 429 ? 'is rate-limited' : 'is unavailable'}: ${cause}.`;
  return {
    kind: 'unavailable',
    error: { code: 'model_unavailable', message },
    afterMs: retryAfterMs(call?.responseHeaders, call?.responseBody),
  };
}
