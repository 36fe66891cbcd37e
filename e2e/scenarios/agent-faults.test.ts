import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { end, never, say } from '../support/agent-director';
import { call, finish, run, step } from '../support/model-server';
import { untilGone, useAgent } from './support/agent';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();
const start = useAgent(world);

/** Counted from the start of the sandbox, which a busy machine may take seconds over. */
const IDLE_SECONDS = 5;
const MARK = randomUUID();
const shell = (script: string) => ['sh', '-c', `(sleep 600; : ${MARK}) & ${script}`];

test.each([
  [
    'is not installed',
    { actor: { command: 'no-such-agent acp' } },
    'program_not_installed',
    '"no-such-agent" is not installed',
  ],
  [
    'is not signed in',
    { actor: { variables: { SIGNED_OUT: 1 }, env: ['ITS_KEY'] } },
    'agent_not_signed_in',
    'nor set where the worker runs: ITS_KEY',
  ],
  [
    'has a bad key',
    { strategy: [call('throw', 'invalid x-api-key')] },
    'agent_not_signed_in',
    'invalid x-api-key',
  ],
  [
    'gives the refusal of its key as the whole of a step',
    {
      strategy: [step('a'), finish()],
      steps: { a: [say('unexpected status 401 Unauthorized: Incorrect API key provided')] },
    },
    'agent_not_signed_in',
    'Incorrect API key',
  ],
  ['reports an error', { strategy: [call('throw', 'overloaded')] }, 'agent_failed', 'overloaded'],
  [
    'exits at once',
    { actor: { command: shell('printf "Unknown flag"; exit 2') } },
    'agent_exited',
    /status 2.*\nIts last output:\nUnknown flag/,
  ],
  [
    'hangs at its start',
    { actor: { command: shell('echo Loading >&2; wait'), idle_seconds: IDLE_SECONDS } },
    'agent_hung',
    /5 s of silence.*\n.*\nLoading/,
  ],
  [
    'prints a menu',
    { actor: { command: shell('echo "Pick a theme"; wait'), idle_seconds: IDLE_SECONDS } },
    'agent_garbled',
    'Pick a theme',
  ],
  [
    'prints garbage without end',
    { actor: { command: shell('yes \'{"half":\'') } },
    'agent_garbled',
    '{"half":',
  ],
  [
    'runs out of time',
    { actor: { timeout_seconds: 1 }, strategy: [never] },
    'agent_limit',
    'timeout_seconds',
  ],
  [
    'never stops',
    { actor: { max_turns: 3 }, strategy: Array(50).fill(run('true')) },
    'agent_limit',
    'after 3 turns',
  ],
  ['says nothing', { strategy: [] }, 'agent_silent', 'without a word'],
  [
    'refuses',
    { strategy: [say('I will not.'), end({ stopReason: 'refusal' })] },
    'agent_stopped',
    'I will not.',
  ],
  ['plans no step', { strategy: [say('Looks fine.')] }, 'agent_stopped', /3 times.*has no steps/],
  ['lacks its mode', { actor: { mode: 'biuld' } }, 'agent_setting', 'Did you mean "build"?'],
])('an agent that %s errors the plan with the cause', async (_, scene, code, cause) => {
  const { plan } = await start(scene);
  const { error } = await plan.settled();
  expect(error).toMatchObject({ code, message: expect.any(String) });
  expect(error.message).toMatch(cause);
  await untilGone(MARK);
});

test('an agent that dies in a step keeps nothing, and resume starts the step afresh', async () => {
  let isMended = false;
  const { plan } = await start({
    // The reminder of a strategy with no steps is enough here.
    strategy: [say('Planned.'), end(), step('a'), finish()],
    steps: { a: () => [run('echo x >> a'), isMended ? finish() : call('exit', 'Out of memory')] },
  });
  expect((await plan.settled()).error.message).toMatch(/exited with status 3[\s\S]*Out of memory/);
  expect(await plan.changed()).toEqual([]);
  isMended = true;
  const view = await plan.resume();
  expect([standing(view), byKey(view, 'runs')]).toEqual(['apply', { a: 2 }]);
  expect((await plan.diff()).patch).toMatch(/@@\n\+x\n$/);
});

test('an agent that dies after a checkpoint is told that its later changes are gone', async () => {
  const { plan, agent } = await start({
    strategy: [step('a'), finish()],
    steps: {
      a: (prompt) => {
        if (prompt.includes('You last said: I wrote b.')) return [finish()];
        if (!prompt.includes('The answer')) return [call('ask_user', { question: 'Go on?' })];
        return [run('echo 1 > b'), say('I wrote b.'), call('exit', 'Out of memory')];
      },
    },
  });
  await plan.settled();
  expect(standing(await plan.answer('Yes'))).toBe('errored: agent_exited');
  await plan.resume();
  expect(agent.processes.map(({ prompt }) => prompt.includes('were lost'))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("an agent lists its models, and is not left to fall back on opencode's own", async () => {
  const variables = { MODELS: 'opencode/free paid/model' };
  const { name, plan } = await start({ actor: { variables } });
  expect((await plan.settled()).error).toMatchObject({
    code: 'agent_setting',
    message: expect.stringMatching(/would send your code to opencode\/free[\s\S]*paid\/model/),
  });
  expect((await world.api.actors.models({ name })).models).toEqual(variables.MODELS.split(' '));
});

test('a connection test starts the agent, and says why it cannot be used', async () => {
  const tried = async (scene) => {
    const { name, plan } = await start(scene);
    await plan.cancel();
    return world.api.actors.test({ name });
  };
  expect(await tried({ strategy: [say('OK')] })).toEqual({
    ok: true,
    message: expect.stringContaining('scripted 1.0 started and answered'),
  });
  expect(await tried({ actor: { variables: { SIGNED_OUT: 1 } } })).toEqual({
    ok: false,
    message: expect.stringMatching(/is not signed in[\s\S]*as a stored secret\.$/),
    error: expect.objectContaining({ summary: expect.not.stringMatching(/"env"|plan/) }),
  });
});
