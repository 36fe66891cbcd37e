import { clip, listSome } from '@coppice/core/base';
import { runSql } from '../../tools/run-sql';
import { sections } from '../briefs/sections';
import { AGENT_EXECUTOR, AGENT_STRATEGIST, EXECUTOR, STRATEGIST } from '../prompts';
import { SERVER_NAME } from './endpoint';
import { type AgentRecord, type AgentTask, ROOM } from './record';

const FOR_AGENTS = new Map([
  [EXECUTOR, AGENT_EXECUTOR],
  [STRATEGIST, AGENT_STRATEGIST],
]);

/** Some agents hide an MCP server's tools until a prompt names them. */
export function ordersFor({ system, tools }: AgentTask): string {
  const names = tools.map(({ name }) => name).join(', ');
  return [
    FOR_AGENTS.get(system) ?? system,
    `Use your own tools for files and commands. The MCP server "${SERVER_NAME}" has these tools, whose names may carry a prefix: ${names}. Nobody reads your replies while you work, so ask only through ask_user. After finish, ask_user or a request, end your turn.`,
    tools.includes(runSql) &&
      'Your commands share one copy of each database, as it is now. Only run_sql sees what run_sql changes.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What a new process needs to know of the earlier ones, whose conversations are gone. */
export function historyOf(record: AgentRecord): string {
  const { io, task, results, notes, lastWords } = record;
  const calls = results.map(
    ({ call, output }) =>
      `- ${call.name} ${clip(JSON.stringify(call.input), 4000)}\n  Result: ${output}`,
  );
  const changed = io.log.changedPaths();
  const parts = [
    calls.length > 0 &&
      `These calls were made, and need no repeating:\n${clip(calls.join('\n'), 2 * ROOM)}`,
    changed.length > 0 && `Your changes to these files are in place: ${listSome(changed, 100)}.`,
    lastWords && `You last said: ${clip(lastWords, 2000)}`,
    task.limits &&
      record.wasInterrupted &&
      'Your last turn was cut short, and the changes to files that you made in it were lost. Check the files, and make them again.',
    ...notes.slice(-3),
  ].filter(Boolean);
  const opening = 'You began this work earlier, and were stopped. Go on from there.';
  return sections(['So far', parts.length > 0 && [opening, ...parts].join('\n\n')]);
}
