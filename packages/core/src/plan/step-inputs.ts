import type { WriteLimits } from '../base/paths';
import type { Choice } from '../decisions/wording';
import type { ChildWork, Work } from '../decisions/work';
import type { Arguments } from '../definitions/arguments';
import type { Resource, ResourceType } from '../definitions/resource';
import type { Check, Network } from '../definitions/safeguards';
import type { PlanSpec } from './spec';

// What an actor is told, as data. Its prompt is rendered from this, and can be reworded freely.

export interface ResourceFacts extends Pick<Resource, 'name' | 'apply'> {
  type: ResourceType;
  /** Whether its files lie in a folder of its name. */
  hasOwnFolder: boolean;
  /** The part of a larger repository that it is. */
  folder: string | null;
  /** For a database, the variable that holds the address of a command's copy. */
  exposedAs: string;
}

/** What every actor of a plan is told. */
export interface PlanFacts {
  goal: Choice;
  definitionOfDone: string;
  arguments: Arguments;
  context: string | null;
  /** For a follow-up, what the plan before it decided and did. */
  earlierPlan?: string;
  resources: ResourceFacts[];
  invariants: Choice[];
  readOnly: boolean;
  limits: WriteLimits;
  network: Network;
  checks: Pick<Check, 'run' | 'required'>[];
}

/** A decision that a step carries out or needs. */
export interface Followed extends Choice {
  /** Guidance on another step is for that step alone. */
  isStep: boolean;
}

/** What came of a step that this one needs. */
export interface EarlierStep {
  key: string;
  summary: string | null;
  effect: string | null;
  /** Its run, if that left ignored files. */
  ignoredBy: string | null;
}

/** It holds nothing of unrelated steps, and no listing of files: a change in it amends the step. */
export interface InstructionInputs {
  kind: 'instructions';
  plan: PlanFacts;
  /** The decisions above the step, and those that it needs. */
  follows: Followed[];
  earlier: EarlierStep[];
  step: Choice;
  instructions: string;
  /** A person's corrections of choices that an earlier run of the step made. */
  corrections: (Choice & { was?: string })[];
  writes: string[] | null;
  /** The files to show it. What counts is their text, which a run records among its reads. */
  shown?: string[];
}

/** A command is told nothing but itself. It runs again when the steps that it needs do other work. */
export type CommandInputs = Extract<Work, { kind: 'command' }> & { earlier: EarlierStep[] };

export interface ChildInputs extends Pick<PlanSpec, 'invariants' | 'limits' | 'context'> {
  kind: 'child';
  follows: Followed[];
  earlier: EarlierStep[];
  step: Choice;
  work: ChildWork;
}

/** A hand edit needs no other step, since it is merged onto whatever they did. */
export type PatchInputs = Extract<Work, { kind: 'patch' }> & {
  summary: string;
  earlier: [];
  isCarry?: boolean;
};

export type StepInputs = InstructionInputs | CommandInputs | PatchInputs | ChildInputs;

/** A followed decision as the step that follows it is told of it. */
export function asHeard({ isStep, ...choice }: Followed): Choice {
  return isStep ? { ...choice, is_correction: false, correction_reason: null } : choice;
}
