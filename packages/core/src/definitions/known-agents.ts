import type { z } from 'zod';
import type { acpActorSchema } from './acp-actor';
import { PROVIDER_KEY_VARIABLES } from './actor';
import { HOSTED_PROVIDERS, type HostedProvider } from './names';

interface KnownAgent {
  title: string;
  /** The program that people know it by. An adapter may have to speak ACP for it. */
  program: string;
  /** The npm package that has the actor's command. */
  package: string;
  /** What a person should know before using it. */
  caution?: string;
  /** Left to itself, it may pick a model that the person would not. */
  needsModel?: boolean;
  actor: Omit<z.output<typeof acpActorSchema>, Defaulted> &
    Partial<Pick<z.output<typeof acpActorSchema>, Defaulted>>;
}
type Defaulted = 'variables' | 'mounts' | 'network' | 'max_turns' | `${'timeout' | 'idle'}_seconds`;

/** `npm run schemas` writes examples/actors from these. */
export const KNOWN_AGENTS: Record<string, KnownAgent> = {
  opencode: {
    title: 'opencode',
    program: 'opencode',
    package: 'opencode-ai',
    caution:
      'It gets your auth.json read-only. If it renews a subscription sign-in from there, the new token is lost and your own opencode may be signed out. Prefer an API key.',
    needsModel: true,
    actor: {
      name: 'local/opencode',
      kind: 'acp',
      description: 'opencode, with the models and keys that it is set up with',
      command: ['opencode', 'acp'],
      env: ['OPENCODE_CONFIG_CONTENT', ...Object.values(PROVIDER_KEY_VARIABLES)],
      variables: { OPENCODE_DISABLE_AUTOUPDATE: '1', OPENCODE_DISABLE_PROJECT_CONFIG: '1' },
      mounts: [
        '~/.config/opencode/opencode.json',
        '~/.config/opencode/opencode.jsonc',
        '~/.local/share/opencode/auth.json',
      ],
      network: true,
      mode: 'build',
    },
  },
  'claude-code': {
    title: 'Claude Code',
    program: 'claude',
    package: '@agentclientprotocol/claude-agent-acp',
    actor: {
      name: 'local/claude-code',
      kind: 'acp',
      description: 'Claude Code, with ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN',
      command: ['claude-agent-acp'],
      env: ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
      variables: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
      network: ['api.anthropic.com:443'],
      mode: 'acceptEdits',
    },
  },
  codex: {
    title: 'Codex',
    program: 'codex',
    package: '@agentclientprotocol/codex-acp',
    actor: {
      name: 'local/codex',
      kind: 'acp',
      description: 'Codex, with the key in CODEX_API_KEY or OPENAI_API_KEY',
      command: ['codex-acp'],
      env: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
      network: ['api.openai.com:443'],
      auth_method: 'api-key',
      mode: 'agent-full-access',
    },
  },
  gemini: {
    title: 'Gemini CLI',
    program: 'gemini',
    package: '@google/gemini-cli',
    actor: {
      name: 'local/gemini',
      kind: 'acp',
      description: 'Gemini CLI, with the key in GEMINI_API_KEY',
      command: ['gemini', '--acp'],
      env: ['GEMINI_API_KEY'],
      variables: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      network: ['generativelanguage.googleapis.com:443'],
      auth_method: 'gemini-api-key',
    },
  },
};

/** The programs whose presence a worker reports. */
export const AGENT_PROGRAMS = [
  ...new Set(Object.values(KNOWN_AGENTS).flatMap((it) => [it.program, it.actor.command[0] ?? ''])),
];

export interface AgentOffer extends KnownAgent {
  id: string;
  /** The command that installs its adapter, where that is all that it lacks. */
  install: string | null;
}

/** What a machine has that an actor could use. */
export interface WorkerAbilities {
  programs: string[];
  providers: string[];
}

export function providersWithKeys(
  environment: Record<string, string | undefined>,
): HostedProvider[] {
  return HOSTED_PROVIDERS.filter((provider) => environment[PROVIDER_KEY_VARIABLES[provider]]);
}

export function agentOffers(machines: readonly WorkerAbilities[]): AgentOffer[] {
  const programs = machines.flatMap((machine) => machine.programs);
  return Object.entries(KNOWN_AGENTS).flatMap(([id, agent]): AgentOffer[] => {
    if (programs.includes(agent.actor.command[0] ?? '')) return [{ ...agent, id, install: null }];
    const install = `npm install -g ${agent.package}`;
    return programs.includes(agent.program) ? [{ ...agent, id, install }] : [];
  });
}

/** Each provider whose key is set. Any of its models is an actor already, as `PROVIDER/MODEL`. */
export function providerOffers(
  machines: readonly WorkerAbilities[],
): { provider: HostedProvider; variable: string }[] {
  return HOSTED_PROVIDERS.filter((it) =>
    machines.some(({ providers }) => providers.includes(it)),
  ).map((provider) => ({ provider, variable: PROVIDER_KEY_VARIABLES[provider] }));
}
