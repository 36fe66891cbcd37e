import type { WriteLimits } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { TaskActor } from '@coppice/core/definitions';
import type { StoredImage } from '@coppice/core/plan';
import type { RunApart } from '../isolation/program';
import type { RunOutcome } from '../run/outcome';
import type { RunIo } from '../run/run-io';
import type { Finish } from '../tools/finish';
import type { Tool } from '../tools/tool';

/** What an actor is told first, and what that shows it of the files. */
export interface Brief {
  text: string;
  sharedLength?: number;
  observed?: Observation[];
  /** Their bytes are stored already. */
  images?: StoredImage[];
}

/** One piece of work for a model or an agent: a strategy, a step, or an adviser's answer. */
export interface ActorTask<Ending, Kind = TaskActor> {
  actor: Kind;
  step: string | null;
  system: string;
  /** Called once for a run. The journal has it from then on. */
  brief(room: number): Promise<Brief>;
  tools: readonly Tool<Ending>[];
  limits: WriteLimits | null;
}

/** What a kind of actor can do, once its libraries are loaded. */
export interface ActorDriver<Kind> {
  perform(task: ActorTask<Finish, Kind>, io: RunIo): Promise<RunOutcome<Finish>>;
  /** Makes the smallest real use of the actor, and says how that went. */
  probe(actor: Kind, runApart: RunApart): Promise<string>;
  /** The models that the actor could be given, as its provider or its agent names them. */
  listModels(actor: Kind, runApart: RunApart): Promise<string[]>;
}
