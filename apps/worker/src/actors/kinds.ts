import type { TaskActor } from '@coppice/core/definitions';
import type { Isolation } from '../isolation/isolation';
import { requireProgram } from '../isolation/program-mounts';
import type { RunOutcome } from '../run/outcome';
import type { RunIo, RunLog } from '../run/run-io';
import type { Finish } from '../tools/finish';
import { wasCutShort } from './acp/record';
import { requireApiKey } from './credentials';
import type { ActorDriver, ActorTask } from './task';

interface ActorKind<Kind extends TaskActor> {
  /** Throws if this worker lacks the actor's key or program. */
  require(actor: Kind, isolation: Isolation): Promise<unknown>;
  /** Each kind has large libraries, so a worker loads only those that it comes to need. */
  load(): Promise<ActorDriver<Kind>>;
  /** Whether a run was begun and left nothing to go on from, so that it starts afresh. */
  wasCutShort?(log: RunLog): Promise<boolean>;
}

const DRIVERS: { [Kind in TaskActor['kind']]: ActorKind<Extract<TaskActor, { kind: Kind }>> } = {
  model: {
    require: async (actor) => requireApiKey(actor),
    load: async () => (await import('./model/driver')).modelDriver,
  },
  acp: {
    require: async ({ command: [name = ''] }, isolation) =>
      (await isolation.brings(name)) || requireProgram(name),
    load: async () => (await import('./acp/driver')).agentDriver,
    wasCutShort,
  },
};

export function actorKind({ kind }: TaskActor): ActorKind<TaskActor> {
  return DRIVERS[kind];
}

/** Has a strategy made, or a step done. */
export async function act(task: ActorTask<Finish>, io: RunIo): Promise<RunOutcome<Finish>> {
  return (await actorKind(task.actor).load()).perform(task, io);
}
