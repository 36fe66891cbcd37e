import { expect, test } from 'vitest';
import { agentOffers, parseDefinition, providerOffers } from '../src';

const parse = (fields: object) =>
  parseDefinition({ source: JSON.stringify({ name: 'a', ...fields }) }, 'actor').body;
const agent = (more = {}) => ({ kind: 'acp', command: ['opencode', 'acp'], ...more });
const model = (server: object) => ({
  ...{ kind: 'model', provider: 'openai', model: 'm' },
  mcp_servers: [{ name: 'docs', read_only_tools: ['search'], ...server }],
});
const url = 'https://docs.example.com/mcp';

test.each([
  ['opencode acp', ['opencode', 'acp']],
  [['opencode acp'], ['opencode', 'acp']],
  [['/opt/My Agent/run'], ['/opt/My Agent/run']],
])('the command %j is %j, and has the network', (command, words) => {
  expect(parse(agent({ command }))).toMatchObject({ command: words, network: true });
});

test.each([
  [agent({ command: 'opencode acp | tee log' }), 'command must be a list'],
  [agent({ command: [] }), 'must name a program'],
  [agent({ env: ['KEY=value'] }), 'not its value'],
  [agent({ variables: { MY_API_KEY: 'pasted' } }), 'looks like a credential'],
  [agent({ mounts: ['.config'] }), 'starts with / or ~/'],
  [agent({ mount: [] }), 'nearest known key is "mounts"'],
  [
    { kind: 'model', provider: 'google', model: 'm', reasoning_effort: 'max' },
    'one of these for google',
  ],
  [model({}), 'url is required'],
  [model({ url, command: 'docs' }), 'cannot stand beside a url'],
  [model({ url, env: ['KEY'] }), 'only for a server with a command'],
  [model({ url, read_only_tools: [] }), 'must list the tools that change nothing'],
])('%j is refused', (fields, advice) => {
  expect(() => parse(fields)).toThrow(advice);
});

test('an agent is offered once its command is there, and before that its adapter is', () => {
  const machines = [
    { programs: ['claude'], providers: ['google'] },
    { programs: ['codex', 'codex-acp'], providers: ['google'] },
  ];
  expect(agentOffers(machines)).toMatchObject([
    { id: 'claude-code', install: expect.stringContaining('claude-agent-acp') },
    { id: 'codex', install: null },
  ]);
  expect(providerOffers(machines)).toMatchObject([{ provider: 'google' }]);
});
