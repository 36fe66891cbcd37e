import type { AcpActor } from '@coppice/core/definitions';
import type { ActorDriver } from '../task';
import { delegate } from './delegate';
import { listAgentModels, probeAgent } from './probe';

export const agentDriver: ActorDriver<AcpActor> = {
  perform: delegate,
  listModels: listAgentModels,

  async probe(actor, runApart) {
    const started = performance.now();
    const { name, model } = await probeAgent(actor, runApart);
    const ms = Math.round(performance.now() - started);
    return `${name} started and answered in ${ms} ms.${model ? ` Its model is ${model}.` : ''}`;
  },
};
