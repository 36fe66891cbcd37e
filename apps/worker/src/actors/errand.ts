import type { AcpActor, ModelActor, Observation, WriteLimits } from '@coppice/core';
import type { Tool } from '../tools/tool';

/** One piece of work for a model or an agent: a strategy, a step, or an adviser's answer. */
export interface Errand<Ending, Doer = ModelActor | AcpActor> {
  actor: Doer;
  run: string;
  step: string | null;
  system: string;
  /** Called once for a run. The journal has it from then on. */
  brief(room: number): Promise<{ text: string; observed?: Observation[] }>;
  tools: readonly Tool<Ending>[];
  limits: WriteLimits | null;
  /** The plan can do without it, so an outage is an error and not a reason to wait. */
  optional?: boolean;
}
