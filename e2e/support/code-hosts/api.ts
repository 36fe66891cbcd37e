import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';

/** The fields of a published type that a stand-in fills in. */
export type Some<Value> = Value extends readonly (infer Item)[]
  ? Some<Item>[]
  : Value extends object
    ? { [Key in keyof Value]?: Some<Value[Key]> }
    : Value;

/** Whoever the token belongs to is a writer, and so is anyone whose name does not say otherwise. */
export const TOKEN_OWNER = 'token-owner';
export const mayWrite = (name: string) => !name.includes('stranger');

/** An answer other than 200 with JSON. */
export class Reply {
  status: number;
  body: unknown;
  headers: Record<string, string>;
  constructor(status: number, body: unknown, headers = {}) {
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

export const NOT_FOUND = new Reply(404, { message: 'Not Found' });

function pageOf(items: unknown[], url: URL) {
  const [size, page] = [
    url.searchParams.get('per_page') ?? 20,
    url.searchParams.get('page') ?? 1,
  ].map(Number);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = items.length > page * size ? { link: `<${next}>; rel="next"` } : {};
  return new Reply(200, items.slice((page - 1) * size, page * size), headers);
}

/** Finds the route, and adds what both hosts do for all of theirs: paging, and ETags. */
export async function answerRoute(
  routes,
  path: string,
  request,
  url: URL,
  repository,
): Promise<Reply> {
  const body = request.method === 'POST' ? await json(request) : undefined;
  for (const [route, handle] of Object.entries<(call: object, ...parts: string[]) => unknown>(
    routes,
  )) {
    const match = new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`).exec(
      `${request.method} ${path}`,
    );
    if (!match) continue;
    const result = handle(
      { repository, body, query: url.searchParams },
      ...match.slice(1).map(decodeURIComponent),
    );
    if (result instanceof Reply) return result;
    if (result === undefined) return NOT_FOUND;
    if (body) return new Reply(201, result);
    const reply = Array.isArray(result) ? pageOf(result, url) : new Reply(200, result);
    const etag = `W/"${createHash('sha1').update(JSON.stringify(reply.body)).digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) return new Reply(304, undefined, { etag });
    return new Reply(200, reply.body, { ...reply.headers, etag });
  }
  return NOT_FOUND;
}
