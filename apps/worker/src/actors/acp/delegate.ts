import { clip, listSome } from '@coppice/core/base';
import { pathsOf } from '@coppice/core/content';
import type { ToolCall } from '@coppice/core/plan';
import { z } from 'zod';
import type { Program } from '../../isolation/program';
import { faultPoint } from '../../process/faults';
import type { RunOutcome, Stop } from '../../run/outcome';
import { failure } from '../../run/outcome';
import type { RunIo } from '../../run/run-io';
import type { Finish } from '../../tools/finish';
import { requestRevision } from '../../tools/request-revision';
import { FILE_TOOLS } from '../../tools/toolsets';
import type { Attempt, Refusal } from '../../workspace/workspace';

import { passThrough } from '../credentials';
import { serveTools } from './endpoint';
import { errorOf, RESUME } from './failures';
import { programOf } from './link';
import { historyOf, ordersFor } from './prompt';
import { AgentRecord, type AgentTask, ROOM } from './record';
import { AgentSession, type SessionEnd } from './session';

/** Processes in a row with no person between them. */
const MAX_STARTS = 5;

async function briefAgent(record: AgentRecord): Promise<string> {
  const { task } = record;
  const system = ordersFor(task);
  const brief = await task.brief(ROOM);
  const text = [record.redact(brief.text), historyOf(record)].filter(Boolean).join('\n\n');
  // An agent need not report all that it reads, which makes it like a command.
  const observed = [...(brief.observed ?? []), { kind: 'command' as const, text: '' }];
  await record.append({ kind: 'prompt', agent: task.actor.name, system, text }, { observed });
  return `${system}\n\n${text}`;
}

/** Runs the process, and holds what it wrote to the step's limits and to its own keys. */
async function attempt(
  { io: { workspace }, task: { limits } }: AgentRecord,
  program: Program,
): Promise<Attempt> {
  const outcome = await workspace.run(program, limits);
  const { changes = [], contents = new Map<string, Buffer>() } = outcome.edit ?? {};
  const texts = [...pathsOf(changes), ...contents.values()];
  const leaked = texts.map((text) => program.secrets.foundIn(text)).find(Boolean);
  if (!leaked) return outcome;
  await workspace.discard();
  const message = `A changed file holds the value of ${leaked}, which no change may show.`;
  return { result: outcome.result, refusal: { kind: 'unusable', message } };
}

async function runSession(record: AgentRecord): Promise<Attempt & { end: SessionEnd }> {
  const { actor, tools } = record.task;
  const opening = await briefAgent(record);
  const session = new AgentSession(record);
  const endpoint = await serveTools(tools, session.call);
  const program = programOf(actor, [endpoint.port], (it) => session.talk(it, endpoint, opening));
  const outcome = await attempt(record, program).finally(endpoint.close);
  const { end } = session;
  if (!end) throw new Error('The agent was never spoken to.');
  if (end.kind === 'error') throw end.error;

  faultPoint('after_tool_ran');
  const { result, edit, refusal } = outcome;
  const { command, ms } = result;
  const changed = edit?.changes.length && `[It changed ${listSome(pathsOf(edit.changes), 20)}.]`;
  const output = [result.output.trim(), changed, refusal?.message].filter(Boolean).join('\n');
  const failed = result.failure ?? (refusal ? 'had its changes undone' : null);
  await record.append(
    { kind: 'command', command, output, failure: failed, ms },
    { observed: result.observed },
  );
  return { ...outcome, end };
}

function findingsOf({ input }: ToolCall): string {
  return clip(z.object({ findings: z.string() }).parse(input).findings, ROOM);
}

async function refuse(
  record: AgentRecord,
  { kind, message }: Refusal,
  end: SessionEnd,
): Promise<Stop | undefined> {
  const text = `Your last changes were all undone: ${message}`;
  await record.append({ kind: 'prompt', text });
  if (kind === 'outside') {
    const own =
      end.kind === 'held' && end.call.name === requestRevision.name && findingsOf(end.call);
    const findings = [own, `The agent's changes were undone: ${message}`]
      .filter(Boolean)
      .join('\n');
    await record.hold(record.callOf(requestRevision.name, { findings }));
    return undefined;
  }
  return failure(
    kind === 'protected' ? 'protected_path' : 'unusable_change',
    `The step "${record.task.step}" was undone: ${message}\n${RESUME} It will be told why.`,
  );
}

/** Starts a process, and records how it ended. Returns nothing if the run goes on. */
async function takeTurn(record: AgentRecord): Promise<RunOutcome<Finish> | undefined> {
  const { actor, step } = record.task;
  const before = record.io.log.position;
  const { end, result, edit, refusal } = await runSession(record);
  if (end.kind === 'fault') {
    const said = [record.lastWords, result.output].filter(Boolean).join('\n');
    const { code, message } = errorOf(actor, end.fault, said);
    return failure(code, record.redact(message));
  }
  if (refusal) return refuse(record, refusal, end);
  if (end.kind === 'finished' && !step) return { kind: 'done', ending: end.ending };
  await record.hold('call' in end ? end.call : undefined, edit, before);
  faultPoint('after_result_stored');
  return undefined;
}

/** Has an outside agent carry out a task, in as many processes as its questions make necessary. */
export async function delegate(given: AgentTask, io: RunIo): Promise<RunOutcome<Finish>> {
  const task = { ...given, tools: given.tools.filter((tool) => !FILE_TOOLS.includes(tool)) };
  const { actor } = task;
  const record = new AgentRecord(task, io, [io.workspace.secrets, passThrough(actor.env).secrets]);
  await record.load();

  for (let starts = 1; ; starts++) {
    io.signal.throwIfAborted();
    const answered = record.held && (await record.answer(record.held.call));
    if (answered) return answered;
    const wait = await io.checkBudget();
    if (wait) return { kind: 'waiting', wait };
    if (starts > MAX_STARTS) {
      const message = `${actor.name} was started ${MAX_STARTS} times in a row, and got no further. Its calls are in Activity.\n${RESUME}`;
      return failure('agent_limit', message);
    }
    const outcome = await takeTurn(record);
    if (outcome) return outcome;
  }
}
