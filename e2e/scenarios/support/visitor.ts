import { serveApi, serveSignIn } from '../../../apps/web/src/server/http';
import { ORIGIN } from './world';

/** Someone with a browser's cookies and no token. Other origins are reached over real HTTP. */
export function visitor(world, always = {}) {
  const jar = new Map<string, string>();
  async function send(address: string, { body = undefined, headers = {} } = {}) {
    const url = new URL(address, ORIGIN);
    const cookie = [...jar.values()].join('; ');
    const request = new Request(url, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      redirect: 'manual',
      headers: {
        ...(cookie && { cookie }),
        ...(body && { origin: ORIGIN, 'content-type': 'application/json' }),
        ...always,
        ...headers,
      },
    });
    const serve = url.pathname.startsWith('/api/auth') ? serveSignIn : serveApi;
    const response = await (url.origin === ORIGIN
      ? serve(request, world.services)
      : fetch(request));
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(';')))
      jar.set(pair.split('=')[0], pair);
    return response;
  }
  const post = (path: string, body = {}) => send(`/api/auth${path}`, { body });
  return {
    jar,
    send,
    post,
    signIn: async (email: string, password: string) =>
      (await post('/sign-in/email', { email, password })).status,
    /** Their email address, if they are signed in. */
    who: async () => (await (await send('/api/v1/account')).json()).email,
  };
}

/** Reads an event stream up to a notice, and returns all that it read. */
export async function readUntil(events, isLast = (_notice) => false) {
  const heard = [];
  for (let next = await events.next(); !next.done; next = await events.next()) {
    heard.push(next.value);
    if (isLast(next.value)) break;
  }
  return heard;
}
