import type { AcpActor } from '@coppice/core/definitions';
import type { ActorDriver } from '../task';
import { delegate } from './delegate';
import { probeAgent } from './probe';

export const agentDriver: ActorDriver<AcpActor> = {
  perform: delegate,

  async probe(actor, runApart) {
    const started = performance.now();
    const name = await probeAgent(actor, runApart);
    return `${name} started and answered in ${Math.round(performance.now() - started)} ms.`;
  },
};
