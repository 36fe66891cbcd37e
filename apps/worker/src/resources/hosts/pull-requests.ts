import { CoppiceError, firstLine, messageOf } from '@coppice/core/base';
import {
  type CodeHostName,
  codeHostOf,
  type Resource,
  remoteUrl,
  repositoryPath,
} from '@coppice/core/definitions';
import type { Plan } from '@coppice/core/plan';
import { loadServerOrigin, loadTree } from '@coppice/db';
import { z } from 'zod';
import { ownBranch } from '../git/commit';
import { Busy, type DriverContext, requireVariable, unavailable } from '../resource';
import type { CodeHost } from './code-host';
import { describePlan } from './description';
import { github } from './github';
import { gitlab } from './gitlab';

const HOSTS: Record<CodeHostName, CodeHost> = { github, gitlab };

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

/** The pull request, or merge request, of one plan in one repository. */
export class PullRequests {
  private readonly host: CodeHost;
  private readonly repository: string;
  private readonly address: string;

  constructor(
    private readonly resource: Resource,
    private readonly plan: Plan,
    private readonly context: DriverContext,
  ) {
    const url = remoteUrl(resource.location);
    const name = codeHostOf(resource);
    if (!url || !name) throw new Error(`"${resource.name}" is on no code host.`);
    const site = url.protocol.startsWith('http')
      ? url
      : new URL(`https://${url.hostname || 'localhost'}`);
    this.host = HOSTS[name];
    const api = (resource.api_url ?? this.host.apiOf(site)).replace(/\/+$/, '');
    // A host may be served from a folder of its site, which is no part of the repository's name.
    const root = new URL(api).pathname.replace(/\/api\/v\d+$/, '/').slice(1);
    const path = repositoryPath(url);
    this.repository = path.startsWith(root) ? path.slice(root.length) : path;
    this.address = `${api}/${this.host.collection(this.repository)}`;
  }

  private async request<Value>(
    schema: z.ZodType<Value>,
    query: string,
    body?: object,
  ): Promise<Value> {
    const { host, resource } = this;
    const { token_env = '', name } = resource;
    const token = requireVariable(resource, token_env);
    const headers = {
      ...host.headers,
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'user-agent': 'Coppice',
    };
    const signal = AbortSignal.any([this.context.signal, AbortSignal.timeout(REQUEST_MS)]);
    const options = {
      method: body ? 'POST' : 'GET',
      headers,
      body: body && JSON.stringify(body),
      signal,
    };
    const { response, text } = await fetch(this.address + query, options)
      .then(async (answer) => ({ response: answer, text: await answer.text() }))
      .catch((error: Error) => {
        this.context.signal.throwIfAborted();
        const cause = messageOf(error.cause ?? error).replaceAll(token, '[token]');
        const silence = `${host.title}'s API at ${new URL(this.address).origin} did not answer: ${cause}`;
        throw DROPPED.test(cause) ? new Busy(silence, 0) : unavailable(resource, silence);
      });

    const json = parseJson(text);
    if (response.ok) {
      const parsed = schema.safeParse(json);
      if (parsed.success) return parsed.data;
      throw unavailable(
        resource,
        `${this.address} did not answer as ${host.title} does. Look at "host" and "api_url"`,
      );
    }
    const said =
      firstLine(wordsOf(json).join(': ').replaceAll(token, '[token]'), 400) || response.statusText;
    const wait = waitOf(response, said);
    if (wait !== undefined)
      throw new Busy(
        `${host.title} is limiting requests for the resource "${name}": ${said}`,
        wait,
      );
    if (response.status >= 500 || response.status === 408) {
      const message = `${host.title} is unavailable for the resource "${name}" (${response.status}): ${said}`;
      throw new Busy(message, (Number(response.headers.get('retry-after')) || 0) * 1000);
    }
    const refused = body ? 'open the pull request' : 'list the pull requests';
    const advice = [401, 403, 404].includes(response.status)
      ? ` Look at the token in ${token_env}, and its rights.`
      : '';
    const message = `${host.title} would not ${refused} of the resource "${name}" (${response.status}): ${said.replace(/\.?$/, '.')}${advice}`;
    throw new CoppiceError('host_refused', message);
  }

  /** The address of the plan's pull request, be it open, closed or merged. */
  async find(): Promise<string | undefined> {
    const head = ownBranch(this.plan);
    const query = new URLSearchParams(this.host.query(this.repository, head));
    const pulls = await this.request(z.array(this.host.pull), `?${query}`);
    return pulls.find((pull) => pull.head === head)?.url;
  }

  async open(base: string): Promise<string> {
    const { plan } = this;
    const { db } = this.context;
    const body = describePlan(plan, await loadTree(db, plan.id), await loadServerOrigin(db));
    const proposal = { title: plan.spec.title, body, head: ownBranch(plan), base };
    return (await this.request(this.host.pull, '', this.host.creation(proposal))).url;
  }
}
