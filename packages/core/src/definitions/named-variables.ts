import type { Actor } from './actor';
import { PROVIDER_KEY_VARIABLES } from './actor';
import type { Project } from './project';
import { credentialsOf } from './resource';

// The variables that definitions name. A worker finds each in its environment, or among the stored secrets.

export function keyVariableOf({
  api_key_env,
  provider,
}: Extract<Actor, { kind: 'model' }>): string | undefined {
  return (
    api_key_env ?? (provider === 'openai-compatible' ? undefined : PROVIDER_KEY_VARIABLES[provider])
  );
}

export function variablesOfProject({ secrets, resources }: Project): string[] {
  return [...secrets, ...credentialsOf(resources)];
}

export function variablesOfActor(actor: Actor): string[] {
  if (actor.kind === 'playbook') return [];
  if (actor.kind === 'acp') return actor.env;
  const ofServers = (actor.mcp_servers ?? []).flatMap(({ token_env, env }) => [
    token_env,
    ...(env ?? []),
  ]);
  return [keyVariableOf(actor), ...ofServers].filter((name) => name !== undefined);
}
