import { EFFORTS, MODEL_PROVIDERS } from '@coppice/core';
import type { FormField, Values } from './form-field';

const optional = true;

const command: FormField = {
  key: 'command',
  label: 'Command',
  hint: 'The program, then each argument on a line of its own.',
  type: 'lines',
  placeholder: 'opencode\nacp',
};

/** What a program in a sandbox is given. */
const access: FormField[] = [
  {
    key: 'env',
    label: 'Variables passed through',
    hint: "Names of stored secrets or of the workers' variables, one on each line. Every command that it runs can read them.",
    type: 'lines',
    optional,
  },
  {
    key: 'mounts',
    label: 'Paths that it may read',
    hint: 'Besides its sandbox, one on each line. They start with / or ~/.',
    type: 'lines',
    optional,
  },
  {
    key: 'network',
    label: 'Network',
    hint: 'true, false, or a list such as [api.example.com:443]. It can send what it reads to these hosts.',
    type: 'yaml',
    optional,
  },
];

const agentFields: FormField[] = [
  command,
  ...access.map((field) => (field.key === 'network' ? { ...field, placeholder: 'true' } : field)),
  {
    key: 'variables',
    label: 'Fixed variables',
    hint: 'NAME: value, one on each line. Everyone on the team can read these.',
    type: 'yaml',
    optional,
  },
  { key: 'model', label: 'Model', hint: "In the agent's own words.", type: 'model', optional },
  { key: 'mode', label: 'Mode', type: 'code', optional },
  { key: 'auth_method', label: 'Sign-in method', type: 'code', optional },
  { key: 'max_turns', label: 'Most turns in a step', type: 'number', placeholder: '200', optional },
  {
    key: 'timeout_seconds',
    label: 'Time for a step, in seconds',
    type: 'number',
    placeholder: '3600',
    optional,
  },
  {
    key: 'idle_seconds',
    label: 'Longest silence, in seconds',
    type: 'number',
    placeholder: '900',
    optional,
  },
];

const modelFields: FormField[] = [
  {
    key: 'provider',
    label: 'Provider',
    type: 'choice',
    options: [...MODEL_PROVIDERS],
  },
  { key: 'model', label: 'Model', type: 'model' },
  {
    key: 'base_url',
    label: 'Base URL',
    hint: 'Needed for an openai-compatible provider.',
    type: 'code',
    placeholder: 'http://127.0.0.1:8080/v1',
    optional,
  },
  {
    key: 'api_key_env',
    label: 'API key variable',
    hint: 'The name of a stored secret, or of a variable that the workers have. Never the key itself.',
    type: 'code',
    optional,
  },
  { key: 'context_window', label: 'Context window, in tokens', type: 'number', optional },
  { key: 'max_output_tokens', label: 'Longest reply, in tokens', type: 'number', optional },
  {
    key: 'reasoning_effort',
    label: 'Reasoning effort',
    hint: 'How much the model thinks before it acts. Not every model takes every level.',
    type: 'choice',
    options: [...EFFORTS],
    optional,
  },
  {
    key: 'images',
    label: 'Takes images',
    hint: 'If not set, an openai-compatible model is shown none, and any other is.',
    type: 'choice',
    options: ['true', 'false'],
    optional,
  },
  {
    key: 'provider_options',
    label: 'Further options',
    hint: "As YAML: the AI SDK's options for the provider, or more fields for a compatible server's requests. Everyone on the team can read these.",
    type: 'yaml',
    optional,
  },
  {
    key: 'usd_per_million_tokens',
    label: 'Dollars for a million tokens',
    hint: 'For a model whose price Coppice does not know.',
    type: 'group',
    fields: [
      { key: 'input', label: 'Input', type: 'number', optional },
      { key: 'output', label: 'Output', type: 'number', optional },
      { key: 'cached_input', label: 'Cache read', type: 'number', optional },
      { key: 'cache_write', label: 'Cache write', type: 'number', optional },
    ],
  },
  {
    key: 'mcp_servers',
    label: 'MCP servers',
    hint: 'Sources of context, such as an issue tracker or documentation.',
    type: 'list',
    item: 'MCP server',
    fields: [
      { key: 'name', label: 'Server name', type: 'text', placeholder: 'tracker' },
      { key: 'url', label: 'URL', type: 'code', optional, when: (it) => !it.command || !!it.url },
      {
        key: 'token_env',
        label: 'Token variable',
        type: 'code',
        optional,
        when: ({ url }) => !!url,
      },
      { ...command, optional, placeholder: undefined, when: (it) => !it.url || !!it.command },
      ...access.map((field) => ({ ...field, when: (it: Values) => !!it.command })),
      {
        key: 'read_only_tools',
        label: 'Read-only tools',
        hint: 'One on each line. Only these are offered. List none that changes anything: it would run before Apply.',
        type: 'lines',
      },
    ],
  },
];

const playbookFields: FormField[] = [
  {
    key: 'steps',
    label: 'Steps',
    hint: 'As YAML. Each has a key, and one of: run, options, child, children.',
    type: 'yaml',
    placeholder: '- key: format\n  run: npx prettier --write src',
  },
];

function only(kind: string, fields: FormField[]): FormField[] {
  return fields.map((field) => ({ ...field, when: (values) => (values.kind ?? 'model') === kind }));
}

export const actorFields: FormField[] = [
  {
    key: 'kind',
    label: 'Kind',
    hint: "A model calls Coppice's tools. An acp actor is a coding agent, run in the sandbox. A playbook runs fixed commands.",
    type: 'choice',
    options: ['model', 'acp', 'playbook'],
  },
  ...only('model', modelFields),
  ...only('acp', agentFields),
  ...only('playbook', playbookFields),
];
