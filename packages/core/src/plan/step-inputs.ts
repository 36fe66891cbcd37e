import type { WriteLimits } from '../base/paths';
import type { Choice } from '../decisions/wording';
import type { Work } from '../decisions/work';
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
  resources: ResourceFacts[];
  invariants: Choice[];
  readOnly: boolean;
  limits: WriteLimits;
  network: Network;
  checks: Pick<Check, 'run' | 'required'>[];
}

/** It holds nothing of unrelated steps, and no listing of files: a change in it redoes the step. */
export interface InstructionInputs {
  kind: 'instructions';
  plan: PlanFacts;
  /** The decisions above the step, and those that it needs. */
  follows: Choice[];
  earlier: { key: string; summary: string | null }[];
  step: Choice;
  instructions: string;
  /** A person's corrections of choices that an earlier run of the step made. */
  corrections: Choice[];
  writes: string[] | null;
}

/** A command is told nothing but itself. */
export type CommandInputs = Extract<Work, { kind: 'command' }>;

export interface ChildInputs {
  kind: 'child';
  inherited: Pick<PlanSpec, 'invariants' | 'limits' | 'context'>;
  /** The steps whose summaries are among that. */
  earlier: { key: string }[];
}

export type StepInputs = InstructionInputs | CommandInputs | ChildInputs;
