import { CoppiceError, firstLine, hashOf, messageOf } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import type { HostAnswers } from '@coppice/db';
import { ByteTail } from '../../isolation/byte-tail';
import { Busy, requireVariable, unavailable } from '../resource';

// The one way to a code host's API: its token, ETags, rate limits and refusals.

export const PAGE_SIZE = 100;
/** Of a longer answer, which only a log can be, the end is kept. */
const MAX_BYTES = 8_000_000;
const REQUEST_MS = 60_000;
/** What GitHub asks for when a limit's response names no time. */
const DEFAULT_WAIT_MS = 60_000;

/** A connection that was made and then lost, unlike one to a wrong address. */
const DROPPED = /ECONNRESET|ETIMEDOUT|EAI_AGAIN|other side closed|terminated|timeout/i;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The words of an error's body. Both hosts nest them in lists and objects of several shapes. */
function wordsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  const said = Object.entries(value).filter(
    ([key]) => !['documentation_url', 'status', 'resource'].includes(key),
  );
  return said.flatMap(([, item]) => wordsOf(item));
}

/** How long a rate limit wants us to wait, or undefined if the response is about something else. */
function waitOf({ status, headers }: Response, said: string): number | undefined {
  const isSpent =
    (headers.get('x-ratelimit-remaining') ?? headers.get('ratelimit-remaining')) === '0';
  const after = Number(headers.get('retry-after'));
  if (status !== 429 && !(status === 403 && (isSpent || after > 0 || /rate limit/i.test(said))))
    return undefined;
  if (after > 0) return after * 1000;
  const reset = Number(headers.get('x-ratelimit-reset') ?? headers.get('ratelimit-reset'));
  return isSpent && reset > 0 ? reset * 1000 - Date.now() : DEFAULT_WAIT_MS;
}

/** When each token may next be used. Every watch of this worker waits with the one that met the limit. */
const limits = new Map<string, { until: number; message: string }>();

export class Refused extends Error {
  constructor(
    readonly status: number,
    said: string,
  ) {
    super(said);
  }
}

/** For `catch`, where those refusals are an answer too. */
export function ifRefused<Value>(
  statuses: readonly number[],
  value: Value,
): (error: unknown) => Value {
  return (error) => {
    const cause = unwrap(error);
    if (cause instanceof Refused && statuses.includes(cause.status)) return value;
    throw error;
  };
}

/** Octokit wraps whatever its `fetch` throws. */
function unwrap(error: unknown): unknown {
  return error instanceof Error && error.name === 'HttpError' && error.cause ? error.cause : error;
}

export interface HostAnswer {
  headers: Record<string, string>;
  text: string;
}

export interface HostSetting {
  title: string;
  resource: Resource;
  /** The API's address, with no slash at its end. */
  address: string;
  /** Such as `acme/shop`. */
  repository: string;
  signal: AbortSignal;
  known: HostAnswers;
}

export class HostApi {
  /** The answers that this look has used, and the next one may use again. */
  readonly answers: HostAnswers = {};
  private readonly token: string;

  constructor(readonly setting: HostSetting) {
    this.token = requireVariable(setting.resource, setting.resource.token_env ?? '');
  }

  private hide(text: string): string {
    return text.replaceAll(this.token, '[token]');
  }

  private async exchange(
    url: string,
    init: RequestInit,
  ): Promise<{ response: Response; text: string }> {
    const { title, resource, address, signal } = this.setting;
    try {
      // On a redirect to another origin, as for a log, fetch drops the authorization header.
      const response = await fetch(url, {
        ...init,
        signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]),
      });
      const tail = new ByteTail(MAX_BYTES);
      for await (const chunk of response.body ?? []) tail.add(Buffer.from(chunk));
      return { response, text: this.hide(tail.bytes().toString()) };
    } catch (error) {
      signal.throwIfAborted();
      const cause = this.hide(messageOf((error as Error).cause ?? error));
      const silence = `${title}'s API at ${new URL(address).origin} did not answer: ${cause}`;
      throw DROPPED.test(cause) ? new Busy(silence, 0) : unavailable(resource, silence);
    }
  }

  private get limitKey(): string {
    return hashOf([this.setting.address, this.token]);
  }

  private failureOf(response: Response, text: string): Error {
    const { title, resource } = this.setting;
    const said = firstLine(wordsOf(parseJson(text)).join(': '), 400) || response.statusText;
    const wait = waitOf(response, said);
    if (wait !== undefined) {
      const message = `${title} is limiting requests for the resource "${resource.name}": ${said}`;
      limits.set(this.limitKey, { until: Date.now() + wait, message });
      return new Busy(message, wait);
    }
    if (response.status < 500 && response.status !== 408) return new Refused(response.status, said);
    const message = `${title} is unavailable for the resource "${resource.name}" (${response.status}): ${said}`;
    return new Busy(message, (Number(response.headers.get('retry-after')) || 0) * 1000);
  }

  async send(
    url: string,
    {
      method = 'GET',
      body,
      headers,
    }: { method?: string; body?: string; headers?: Record<string, string> },
  ): Promise<HostAnswer> {
    const { title, resource, address, known } = this.setting;
    if (new URL(url).origin !== new URL(address).origin)
      throw unavailable(
        resource,
        `${title} sent a link to ${new URL(url).origin}, which gets no token. Look at "api_url"`,
      );
    const limit = limits.get(this.limitKey);
    if (limit && limit.until > Date.now()) throw new Busy(limit.message, limit.until - Date.now());

    const key = hashOf([url, this.token]);
    const earlier = method === 'GET' ? (this.answers[key] ?? known[key]) : undefined;
    const { response, text } = await this.exchange(url, {
      method,
      body,
      headers: {
        ...headers,
        authorization: `Bearer ${this.token}`,
        'user-agent': 'Coppice',
        ...(earlier && { 'if-none-match': earlier.etag }),
      },
    });
    if (earlier && response.status === 304) {
      this.answers[key] = earlier;
      return earlier;
    }
    if (!response.ok) throw this.failureOf(response, text);
    const [etag, link, type] = ['etag', 'link', 'content-type'].map(
      (name) => response.headers.get(name) ?? '',
    );
    const answer = { text, headers: { link: link ?? '', 'content-type': type ?? '' } };
    const json = type?.startsWith('application/json') ? parseJson(text) : undefined;
    // A full last page would stay the same when another page is added after it.
    const mayGrow =
      Array.isArray(json) && json.length >= PAGE_SIZE && !link?.includes('rel="next"');
    if (method === 'GET' && etag && json !== undefined && !mayGrow)
      this.answers[key] = { ...answer, etag };
    return answer;
  }

  /** A refusal has no ETag, so one that there is a way around is remembered, and not asked for again. */
  async unlessForbidden<Value>(
    name: string,
    ask: () => Promise<Value>,
  ): Promise<Value | undefined> {
    const key = hashOf([name, this.token]);
    const value = this.setting.known[key]
      ? undefined
      : await ask().catch(ifRefused([403], undefined));
    if (value === undefined) this.answers[key] = { etag: '', headers: {}, text: '' };
    return value;
  }

  /** Words whatever goes wrong in `work`. `right` is what the token needs for it. */
  async asking<Value>(deed: string, right: string, work: () => Promise<Value>): Promise<Value> {
    const { title, resource, address, signal } = this.setting;
    try {
      return await work();
    } catch (thrown) {
      signal.throwIfAborted();
      const error = unwrap(thrown);
      if (error instanceof CoppiceError) throw error;
      if (!(error instanceof Refused))
        throw unavailable(
          resource,
          `${address} did not answer as ${title} does. Look at "host" and "api_url" (${firstLine(messageOf(error))})`,
        );
      const advice = [401, 403, 404].includes(error.status)
        ? ` Look at the token in ${resource.token_env}, which needs ${right}.`
        : '';
      const message = `${title} would not ${deed} of the resource "${resource.name}" (${error.status}): ${error.message.replace(/\.?$/, '.')}${advice}`;
      throw new CoppiceError('host_refused', message);
    }
  }
}
