import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { anthropic } from './providers/anthropic';
import { deepseek, geminiCompatible, groq, mistral, openRouter } from './providers/compatible';
import { google } from './providers/google';
import { openai } from './providers/openai';
import { demand, Refusal, type Said, sign, unmarked, type Wire } from './providers/wire';

// A model server on loopback for each provider, which refuses what that provider is known to refuse.

/** One for each value of an actor's `provider`. */
export const PROVIDERS = [anthropic, openai, google, mistral];
export const WIRES = [...PROVIDERS, deepseek, groq, openRouter, geminiCompatible];

/** The value of TEST_KEY that a stand-in takes. */
export const KEY = 'key-of-the-test';
export const NOTES = 'The cart rounds twice.';
const WINDOW = 16_384;

function checkRequest(wire: Wire, body): void {
  const sent = JSON.stringify(body, (_, it) => {
    demand(typeof it !== 'string' || it.isWellFormed(), 'The body has half of a surrogate pair');
    return it;
  });
  wire.check(body);
  const tokens = sent.length / 3.5 + (wire.outputLimit(body) ?? 0);
  demand(tokens <= WINDOW, 'The input and the output limit exceed the context window');
}

function toSaid(turn, serial: number): Said {
  if (typeof turn === 'string') return { text: turn, calls: [] };
  const said = 'calls' in turn ? turn : { calls: [turn].flat() };
  const calls = said.calls.map((call, at) => ({ id: sign([serial, at]).slice(0, 9), ...call }));
  return { ...said, calls };
}

/**
 * Gives each of `turns` in order, and notes whenever it is asked for them. A turn is prose, a call,
 * a list of calls, a `Said`, or a function that is handed the response and answers by itself.
 */
export async function startProvider(wire: Wire, turns: unknown[]) {
  const { provider, model } = wire;
  const listed = [model, 'an-older-model', 'text-embedding'];
  const left = [...turns];

  async function serve(request, response): Promise<void> {
    const send = (status: number, body: unknown): void => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    };
    const refuse = (status: number, message: string) => send(status, wire.error(status, message));
    if (!wire.hasKey(request.headers, KEY)) return refuse(401, 'The key is wrong');
    if (request.method === 'GET' && /^\/v1\/models(\?|$)/.test(request.url))
      return send(200, wire.listing(listed));
    const body = JSON.parse(await text(request));
    const asked = body.model ?? /models\/(.*):/.exec(request.url)?.[1];
    if (!wire.route.test(request.url) || asked !== model) return refuse(404, `No model ${asked}`);
    try {
      checkRequest(wire, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      standIn.refusals.push(error.message);
      return refuse(400, error.message);
    }
    if (standIn.holds(body)) return;
    standIn.requests.push(body);
    const wantsNotes = JSON.stringify(wire.messagesOf(body).at(-1)).includes('Write notes');
    const turn = wantsNotes ? NOTES : (left.shift() ?? 'OK');
    if (typeof turn === 'function') return turn(response, body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(toEvents(wire.events(toSaid(turn, standIn.requests.length), body)));
  }

  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const base_url = `http://127.0.0.1:${server.address().port}/v1`;
  const access = { base_url, api_key_env: 'TEST_KEY', context_window: WINDOW };
  const standIn = {
    wire,
    definition: { kind: 'model', provider, model, ...access, ...wire.actor },
    /** The bodies that it has answered. */
    requests: [],
    refusals: [] as string[],
    /** Whether to leave a request unanswered for good. */
    holds: (_body): boolean => false,
  };
  return standIn;
}

export type StandIn = Awaited<ReturnType<typeof startProvider>>;

export function toEvents(events: unknown[]): string {
  return events.map((it) => `data: ${it === '[DONE]' ? it : JSON.stringify(it)}\n\n`).join('');
}

export function expectUsageOfReplies(usage, { wire, requests: { length } }: StandIn): void {
  const [fresh, cached, written] = wire.usd;
  expect(usage, wire.title).toMatchObject({
    model_calls: length,
    input_tokens: length * 1000,
    output_tokens: length * 100,
  });
  const each = (200 * fresh + 800 * cached + 100 * written) / 1e6;
  expect(usage.cost_usd, wire.title).toBeCloseTo(length * each, 8);
}

/** All of a request that comes before its brief, which is what plans can share in a cache. */
export function prefixOf({ messages, input, contents, ...fixed }): string {
  const [first] = messages ?? input ?? contents;
  return unmarked([fixed, first.role === 'user' ? null : first]);
}
