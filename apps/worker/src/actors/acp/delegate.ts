import { CoppiceError, clip, listSome, pathsOf, type ToolCall } from '@coppice/core';
import { z } from 'zod';
import { faultPoint } from '../../faults';
import type { Job } from '../../job';
import type { Guest } from '../../sandbox/guest';
import type { Attempt, Refusal } from '../../sandbox/sandbox';
import { requestRevision } from '../../tools/request-revision';
import { FILE_TOOLS } from '../../tools/toolsets';
import { isWithinBudget } from '../budget';
import { passThrough } from '../credentials';
import { serveTools } from './endpoint';
import { errorOf, RESUME } from './failures';
import { guestOf } from './link';
import { historyOf, ordersFor } from './prompt';
import { type AgentErrand, AgentRecord, ROOM } from './record';
import { type Parting, Sitting } from './sitting';

/** Processes in a row with no person between them. */
const MAX_STARTS = 5;

async function briefAgent(record: AgentRecord): Promise<string> {
  const { errand } = record;
  const system = ordersFor(errand);
  const brief = await errand.brief(ROOM);
  const text = [brief.text, historyOf(record)].filter(Boolean).join('\n\n');
  // An agent need not report all that it reads, which makes it like a command.
  const observed = [...(brief.observed ?? []), { kind: 'command' as const, text: '' }];
  await record.append({ kind: 'prompt', agent: errand.actor.name, system, text }, observed);
  return `${system}\n\n${text}`;
}

/** Runs the process, and holds what it wrote to the step's limits and to its own keys. */
async function attempt({ job, errand: { limits } }: AgentRecord, guest: Guest): Promise<Attempt> {
  const sandbox = await job.sandbox();
  const title = guest.command.join(' ');
  if (!limits) return { result: await sandbox.inspect(title, guest) };
  const outcome = await sandbox.attempt(title, limits, guest);
  const { changes = [], contents = new Map<string, Buffer>() } = outcome.edit ?? {};
  const texts = [...pathsOf(changes), ...contents.values()];
  const leaked = texts.map((text) => guest.secrets.foundIn(text)).find(Boolean);
  if (!leaked) return outcome;
  await sandbox.discard();
  const message = `A changed file holds the value of ${leaked}, which no change may show.`;
  return { result: outcome.result, refusal: { kind: 'unusable', message } };
}

async function sit(record: AgentRecord): Promise<Attempt & { parting: Parting }> {
  const { actor, tools } = record.errand;
  const opening = await briefAgent(record);
  const sitting = new Sitting(record);
  const endpoint = await serveTools(tools, sitting.call);
  const guest = guestOf(actor, [endpoint.port], (it) => sitting.talk(it, endpoint, opening));
  const outcome = await attempt(record, guest).finally(endpoint.close);
  const { parting } = sitting;
  if (!parting) throw new Error('The agent was never spoken to.');
  if (parting.kind === 'error') throw parting.error;

  faultPoint('after_tool_ran');
  const { result, edit, refusal } = outcome;
  const { command, ms } = result;
  const changed = edit?.changes.length && `[It changed ${listSome(pathsOf(edit.changes), 20)}.]`;
  const output = [result.output.trim(), changed, refusal?.message].filter(Boolean).join('\n');
  const failure = result.failure ?? (refusal ? 'had its changes undone' : null);
  await record.append({ kind: 'command', command, output, failure, ms }, result.observed);
  return { ...outcome, parting };
}

function findingsOf({ input }: ToolCall): string {
  return clip(z.object({ findings: z.string() }).parse(input).findings, ROOM);
}

async function refuse(
  record: AgentRecord,
  { kind, message }: Refusal,
  parting: Parting,
): Promise<void> {
  const text = `Your last changes were all undone: ${message}`;
  await record.append({ kind: 'prompt', text });
  if (kind === 'outside') {
    const own =
      parting.kind === 'held' &&
      parting.call.name === requestRevision.name &&
      findingsOf(parting.call);
    const findings = [own, `The agent's changes were undone: ${message}`]
      .filter(Boolean)
      .join('\n');
    await record.hold(record.callOf(requestRevision.name, { findings }));
    return;
  }
  throw new CoppiceError(
    kind === 'protected' ? 'protected_path' : 'unusable_change',
    `The step "${record.errand.step}" was undone: ${message}\n${RESUME} It will be told why.`,
  );
}

/** Has an outside agent carry out an errand, in as many processes as its questions make necessary. */
export async function delegate(job: Job, given: AgentErrand): Promise<string | undefined> {
  const errand = { ...given, tools: given.tools.filter((tool) => !FILE_TOOLS.includes(tool)) };
  const { actor, step } = errand;
  const secrets = [(await job.sandbox()).secrets, passThrough(actor.env).secrets];
  const record = new AgentRecord(job, errand, secrets);
  await record.load();

  for (let starts = 0; job.held; ) {
    job.signal.throwIfAborted();
    if (record.held) {
      const outcome = await record.answer(record.held.call);
      if (outcome.kind === 'finished') return outcome.ending;
      continue;
    }
    if (!(await isWithinBudget(job))) break;
    if (++starts > MAX_STARTS) {
      const message = `${actor.name} was started ${MAX_STARTS} times in a row, and got no further. Its calls are in Activity.\n${RESUME}`;
      throw new CoppiceError('agent_limit', message);
    }
    const before = job.plan.journalSeq;
    const { parting, result, edit, refusal } = await sit(record);
    if (parting.kind === 'fault') {
      const said = [record.lastWords, result.output].filter(Boolean).join('\n');
      const { code, message } = errorOf(actor, parting.fault, said);
      throw new CoppiceError(code, record.redact(message));
    }
    if (refusal) await refuse(record, refusal, parting);
    else if (parting.kind === 'finished' && !step) return parting.summary;
    else await record.hold('call' in parting ? parting.call : undefined, edit, before);
    faultPoint('after_result_stored');
  }
  return undefined;
}
