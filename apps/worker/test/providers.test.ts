import { totalUsage } from '@coppice/core/plan';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { finish, read, write } from '../../../e2e/support/model-server';
import {
  expectUsageOfReplies,
  KEY,
  PROVIDERS,
  prefixOf,
  startProvider,
  toEvents,
  WIRES,
} from '../../../e2e/support/provider-wires';
import { expectSoundRun, FILES, LONG_STEP } from '../../../e2e/support/providers/long-run';
import { toImage } from '../src/files/images';
import { stepRun } from './support/model-run';

const [anthropic, openai, google, mistral] = PROVIDERS;
const files = { ...FILES, 'logo.png': { mode: '100644', bytes: FILES['logo.png'] } };

beforeEach(() => void vi.stubEnv('TEST_KEY', KEY));
afterAll(() => void vi.unstubAllEnvs());

async function open(wire, turns, more = {}) {
  const standIn = await startProvider(wire, turns);
  const actor = { name: 'coder', ...standIn.definition, ...more };
  const last = () => JSON.stringify(standIn.requests.at(-1));
  return { ...stepRun(actor, { files }), standIn, actor, last };
}

const streaming = (events) => (response) => response.writeHead(200).end(toEvents(events));
const answering = (status: number, body) => (response) =>
  response.writeHead(status).end(JSON.stringify(body));

test.each(WIRES)('$title refuses nothing of a long step, and can cache it', async (wire) => {
  const { go, io, standIn, actor } = await open(wire, [...LONG_STEP, finish()]);
  const { wait } = await go();
  io.replies.set(wait.hash, { approved: true, text: 'Any', by: { name: 'ann' }, number: 1 });
  expect((await go()).kind).toBe('done');

  const { requests } = standIn;
  expectSoundRun(standIn, requests);
  expectUsageOfReplies(totalUsage(io.log.rows.flatMap(({ entry }) => entry.usage ?? [])), standIn);
  expect(JSON.stringify(io.log.rows)).not.toContain(FILES['logo.png'].toString('base64'));

  await stepRun(actor, { instructions: 'Another step of another plan' }).go();
  expect(new Set(requests.map(prefixOf)).size).toBe(1);
  const [first] = requests;
  if (wire === openai) expect(first.prompt_cache_key).toMatch(/^coppice-/);
  if (wire === anthropic) {
    const marked = [first.system.at(-1), first.messages.at(-1).content.at(-1)];
    for (const block of marked) expect(block.cache_control).toEqual({ type: 'ephemeral' });
  }
});

describe.each(PROVIDERS)('with $title', (wire) => {
  test('a refusal is shown, and a resume leaves out what led to it', async () => {
    const refusal = { text: 'I will not do that.', calls: [], ending: 'refusal' };
    const { go, standIn, last } = await open(wire, [read('README.md'), refusal, finish()]);
    expect((await go()).error.message).toContain('coder declined to go on: I will not do that.');
    expect(standIn.requests).toHaveLength(2);
    expect((await go()).kind).toBe('done');
    expect(last()).not.toContain('Hello');
  });

  test('a model that does not exist is answered with those that do', async () => {
    const { go } = await open(wire, [], { model: 'retired' });
    expect((await go()).error.message).toContain(`these models: ${wire.model}, an-older-model.`);
  });

  test('a max_output_tokens of nearly the whole window leaves room for the request', async () => {
    const turns = [read('one'), read('two'), read('three'), finish()];
    const { go, standIn } = await open(wire, turns, { max_output_tokens: 16_000 });
    expect([(await go()).kind, standIn.refusals]).toEqual(['done', []]);
    expect(wire.outputLimit(standIn.requests[0])).toBe(8192);
  });

  test('a note with an image, and a brief with one, are shown and outlast a cut', async () => {
    const turns = [read('README.md'), ...['one', 'two', 'three', 'four'].map(read), finish()];
    const { go, io, standIn, last } = await open(wire, turns);
    const { stored, content } = toImage('in the brief', FILES['logo.png']);
    const contents = new Map([[stored.hash, content]]);
    await io.log.append({ kind: 'prompt', text: 'Do a.', images: [stored] }, { contents });
    io.maxModelCalls = 1;
    await go();
    const images = [{ ...stored, name: 'in the note' }];
    await io.log.append({ kind: 'prompt', text: 'Match this logo', images, isLasting: true });
    io.maxModelCalls = 50;
    expect([(await go()).kind, standIn.refusals]).toEqual(['done', []]);
    expect(JSON.stringify(standIn.requests[1])).toMatch(/Match this logo.*The image in the note/);
    expect(last()).toMatch(/# So far.*Match this logo.*The image in the brief/);
    expect(last()).toContain(FILES['logo.png'].toString('base64'));
  });
});

test.each([
  [
    anthropic,
    { speed: 'fast' },
    { thinking: { type: 'adaptive' }, output_config: { effort: 'high' }, speed: 'fast' },
  ],
  [
    openai,
    { textVerbosity: 'low' },
    { reasoning: { effort: 'high' }, text: { verbosity: 'low' }, store: false },
  ],
  [
    google,
    { thinkingConfig: { includeThoughts: true } },
    { generationConfig: { thinkingConfig: { thinkingLevel: 'high', includeThoughts: true } } },
  ],
  [mistral, { temperature: 0.2 }, { reasoning_effort: 'high', temperature: 0.2 }],
])(
  'reasoning_effort and provider_options reach the provider: %#',
  async (wire, provider_options, sent) => {
    const { go, standIn } = await open(wire, [finish()], {
      reasoning_effort: 'high',
      provider_options,
    });
    await go();
    expect(standIn.requests[0]).toMatchObject(sent);
  },
);

test('provider_options that the SDK refuses are no outage', async () => {
  const { go } = await open(anthropic, [], { provider_options: { effort: 'utmost' } });
  expect(await go()).toMatchObject({
    kind: 'failed',
    error: { message: expect.stringContaining('provider_options') },
  });
});

test('signed thinking whose prefix has changed is retold, and the run goes on', async () => {
  const { go, io, standIn, last } = await open(anthropic, [read('README.md'), finish()]);
  io.maxModelCalls = 1;
  await go();
  io.log.rows[0].entry.system += ' As another release words it.';
  io.maxModelCalls = 50;
  expect((await go()).kind).toBe('done');
  expect(standIn.refusals).toEqual(['The block is bound to a different conversation']);
  expect(last()).toMatch(/read_file README.md.*Hello/);
});

test.each([
  ['is not set to take images', [], { images: undefined }, 'cannot be shown the image logo.png'],
  [
    'refuses them',
    [answering(400, { error: { message: 'No image input' } })],
    {},
    'No image is shown',
  ],
])('a model that %s is told so', async (_, refusal, actor, words) => {
  const { go, last } = await open(mistral, [read('logo.png'), ...refusal, finish()], actor);
  expect((await go()).kind).toBe('done');
  expect(last()).toContain(words);
  expect(last()).not.toContain('base64');
});

test.each([
  [google, { text: 'Malformed: write_file(', calls: [], ending: 'malformed' }],
  [mistral, answering(400, { error: { message: 'Malformed: x', code: 'tool_use_failed' } })],
  [mistral, answering(500, { error: { message: 'Malformed: error parsing tool call' } })],
])('a call that the server could not read is explained to the model: %#', async (wire, turn) => {
  const { go, last } = await open(wire, [turn, finish()]);
  expect((await go()).kind).toBe('done');
  expect(last()).toMatch(/Your tool call could not be read.*Malformed: /);
});

test.each([
  [
    anthropic,
    streaming([{ type: 'error', error: { type: 'api_error', message: 'Oops' } }]),
    undefined,
  ],
  [
    openai,
    streaming([
      {
        type: 'error',
        sequence_number: 0,
        error: { type: 'server_error', code: 'server_error', message: 'Oops' },
      },
    ]),
    undefined,
  ],
  [mistral, streaming([{ error: { code: 502, message: 'Oops' } }]), undefined],
  [
    google,
    answering(429, {
      error: {
        code: 429,
        message: 'Oops',
        status: 'RESOURCE_EXHAUSTED',
        details: [{ retryDelay: '37s' }],
      },
    }),
    37_000,
  ],
])('a passing error is retried, after any delay that it names: %#', async (wire, turn, afterMs) => {
  const { go } = await open(wire, [turn]);
  expect(await go()).toMatchObject({
    kind: 'unavailable',
    afterMs,
    error: { message: expect.stringContaining('Oops') },
  });
});

test('a model that sends only pings for ten minutes is waited for', async () => {
  const thinking = async (response, body) => {
    const [opening, ...rest] = anthropic.events({ calls: [{ ...finish(), id: 'a' }] }, body);
    response.writeHead(200).write(toEvents([opening]));
    for (let minutes = 0; minutes < 10; minutes++) {
      await new Promise((written) => response.write(toEvents([{ type: 'ping' }]), written));
      await vi.advanceTimersByTimeAsync(60_000);
    }
    response.end(toEvents(rest));
  };
  const { go } = await open(anthropic, [thinking]);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  expect((await go()).kind).toBe('done');
});

test("a compatible server's reply that is odd is taken, and one that has no meaning is no outage", async () => {
  const call = {
    index: 0,
    id: 7,
    function: { name: 'functions.write_file', arguments: write('a', '{"b": 1}').input },
  };
  const usage = { prompt_tokens: 10.5, completion_tokens: -1 };
  const odd = streaming([{ choices: [{ delta: { tool_calls: [call] } }], usage }, '[DONE]']);
  const lenient = { ...mistral, check() {} };
  const { go, io, workspace } = await open(lenient, [odd, streaming([{ choices: 'none' }])]);
  expect((await go()).error.message).toContain('cannot read as a reply');
  expect(workspace.get('a')).toBe('{"b": 1}');
  expect(io.log.rows[1].entry.usage).toMatchObject({ input_tokens: 11, output_tokens: 0 });
});

test('a reply to a prompt that the server cut short is not acted on', async () => {
  const tool_calls = [
    { index: 0, id: 'a', function: { name: 'write_file', arguments: '{"path":"a","content":""}' } },
  ];
  const usage = { prompt_tokens: 2048, completion_tokens: 9 };
  const cut = streaming([{ choices: [{ delta: { tool_calls }, finish_reason: 'stop' }], usage }]);
  const { actor } = await open(mistral, [...Array(4).fill(cut), finish()]);
  const { go, workspace } = stepRun(actor, { instructions: 'a word '.repeat(1500) });
  expect((await go()).error.message).toMatch(/read 2048 tokens[\s\S]*OLLAMA_CONTEXT_LENGTH/);
  expect([(await go()).kind, workspace.paths()]).toEqual(['done', []]);
});
