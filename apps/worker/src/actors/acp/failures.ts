import { existsSync } from 'node:fs';
import { RequestError } from '@agentclientprotocol/sdk';
import { CoppiceError, clip, type ErrorCode, lastLines } from '@coppice/core/base';
import type { AcpActor } from '@coppice/core/definitions';
import { expandHome } from '../../isolation/program-mounts';
import { hasVariable } from '../../process/variables';

const AUTH_REQUIRED = -32000;
const SIGNED_OUT =
  /authenticat|unauthori[sz]ed|api[ _-]?key|\b(log|sign)(ged|ed)?[ -]?in\b|\b401\b/i;

/** Narrower than SIGNED_OUT, since an honest reply may well speak of keys and logging in. */
const KEY_REFUSED =
  /(invalid|incorrect|missing) (x-)?api[ _-]?key|api key (is )?(not valid|invalid|missing)|\b401\W+unauthori[sz]ed|authentication_error|run \/login/i;
const MAX_SAID = 1000;

export const RESUME = 'Resume the plan to start it again.';
export const EDIT = 'Edit the actor, and start a new plan.';

/** Something that an agent did, or failed to do. The message goes on from the agent's name. */
export class AgentFault extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly advice = RESUME,
  ) {
    super(message);
  }
}

function signInAdvice({ env, mounts }: AcpActor): string {
  const unset = env.filter((name) => !hasVariable(name));
  const absent = mounts.filter((path) => !existsSync(expandHome(path)));
  return [
    'It has only the variables under "env" and the files under "mounts".',
    unset.length > 0 && `Neither stored nor set where the worker runs: ${unset.join(', ')}.`,
    absent.length > 0 && `Not found there: ${absent.join(', ')}.`,
    'Give it a valid key, as a stored secret, and resume the plan.',
  ]
    .filter(Boolean)
    .join(' ');
}

function signedOut(actor: AcpActor, said: string): AgentFault {
  return new AgentFault('agent_not_signed_in', `is not signed in: ${said}`, signInAdvice(actor));
}

/** Some agents give their model's refusal of a key as an ordinary reply, and end their turn. */
export function requireSignedIn(actor: AcpActor, reply: string): void {
  if (reply.length <= MAX_SAID && KEY_REFUSED.test(reply))
    throw signedOut(actor, reply.replace(/\.$/, ''));
}

/** What an agent's refusal of a request means. Any other error is not the agent's. */
export function faultOf(actor: AcpActor, error: unknown): AgentFault | undefined {
  if (error instanceof AgentFault) return error;
  if (!(error instanceof RequestError)) return undefined;
  const detail = error.data ? ` ${JSON.stringify(error.data)}` : '';
  const said = clip(error.message + detail, MAX_SAID).replace(/\.$/, '');
  return error.code === AUTH_REQUIRED || SIGNED_OUT.test(said)
    ? signedOut(actor, said)
    : new AgentFault('agent_failed', `reported an error: ${said}`);
}

export function lastOutput(output: string): string {
  const last = clip(lastLines(output, 15), 2000);
  return last && `Its last output:\n${last}`;
}

export function errorOf(actor: AcpActor, fault: AgentFault, output: string): CoppiceError {
  const lines = [`${actor.name} ${fault.message}.`, lastOutput(output), fault.advice];
  return new CoppiceError(fault.code, lines.filter(Boolean).join('\n'));
}
