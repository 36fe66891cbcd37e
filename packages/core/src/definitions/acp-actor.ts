import { z } from 'zod';
import { commandLine, listOf, mounts, number, text, variableName, variables } from './fields';
import { ownName } from './names';
import { network } from './safeguards';

const DAY = 86_400;

/** A coding agent that speaks the Agent Client Protocol. */
export const acpActorSchema = z.strictObject({
  name: ownName,
  kind: z.literal('acp'),
  description: text.optional(),
  command: commandLine,
  env: listOf(variableName).default([]),
  variables: variables.default({}),
  mounts: mounts.default([]),
  network: network.default(true),
  auth_method: text.optional(),
  mode: text.optional(),
  model: text.optional(),
  max_turns: number(z.int().min(1)).default(200),
  timeout_seconds: number(z.int().min(1).max(DAY)).default(3600),
  idle_seconds: number(z.int().min(1).max(DAY)).default(900),
});
export type AcpActor = z.infer<typeof acpActorSchema>;
