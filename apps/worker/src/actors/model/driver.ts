import { count } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import { withSources } from '../sources/tools';
import type { ActorDriver } from '../task';
import { probeModel } from './call';
import { converse } from './conversation';
import { listModels } from './listing';

export const modelDriver: ActorDriver<ModelActor> = {
  perform: (task, io) =>
    withSources(task.actor.mcp_servers, io, (sources) =>
      converse({ ...task, tools: [...task.tools, ...sources] }, io),
    ),

  listModels,

  async probe(actor, runApart) {
    const host = { runApart, signal: new AbortController().signal };
    const tools = await withSources(actor.mcp_servers, host, async (all) => all.length);
    const sources = tools > 0 ? ` Its MCP servers offer it ${count(tools, 'tool')}.` : '';
    return `${actor.model} answered in ${await probeModel(actor)} ms.${sources}`;
  },
};
