import type { WriteLimits } from '@coppice/core/base';
import { DecisionTree } from '@coppice/core/decisions';
import { actorSchema } from '@coppice/core/definitions';
import { BAD_DECISION, whyStrategyIsUnfinished } from '@coppice/core/lifecycle';
import { gatherStepInputs, gatherStrategyInputs } from '@coppice/core/plan';
import { onTestFinished } from 'vitest';
import { script, startModel } from '../../../../e2e/support/model-server';
import { simulate } from '../../../../packages/core/test/simulation';
import { strategyBrief } from '../../src/actors/briefs/strategy';
import { converse } from '../../src/actors/model/conversation';
import { STRATEGIST } from '../../src/actors/prompts';
import { instructionsRunner } from '../../src/steps/instructions';
import { strategyTools } from '../../src/tools/toolsets';
import { MemoryIo } from './memory-io';
import { MemoryWorkspace, type WorkspaceOptions } from './memory-workspace';

// A model's run with no database or sandbox. The real state machine judges its decisions.

export const NO_LIMITS: WriteLimits = { protected: [], writes: [] };

interface RunOptions extends WorkspaceOptions {
  signal?: AbortSignal;
}

export interface StepOptions extends RunOptions {
  limits?: WriteLimits;
  /** Replace parts of what the step is told. */
  instructions?: string;
  invariants?: string[];
}

function openRun(simulation, name: string, step: string | null, options: RunOptions) {
  const io = new MemoryIo(new MemoryWorkspace(options), {
    name,
    signal: options.signal,
    judgeDecision(draft, hash) {
      const context = { run: name, step, hash };
      const refusal = simulation.report('decided', { drafts: [draft], context });
      if (refusal && refusal.code !== BAD_DECISION) throw refusal;
      return refusal && { kind: 'refused', advice: refusal.message };
    },
  });
  return {
    io,
    workspace: io.workspace,
    /** What each tool call gave back. */
    outputs: () => io.log.results.map(({ output }) => output),
    failures: () => io.log.results.map(({ failed }) => failed),
    tree: () => new DecisionTree(simulation.inForce()),
  };
}

/** A plan's first strategy. `go` starts the run, or goes on from its log. */
export function strategyRun(definition: object, options: RunOptions = {}) {
  const simulation = simulate('trusted').runUntil(({ content }) => content.base);
  const run = openRun(simulation, simulation.plan().strategy.request.run, null, options);
  const inputs = gatherStrategyInputs(simulation.plan(), run.tree());
  const task = {
    actor: actorSchema.parse(definition),
    step: null,
    limits: null,
    system: STRATEGIST,
    brief: (room: number) => strategyBrief(inputs, run.workspace, room),
    tools: strategyTools(inputs.plan, {
      requireChildAction: async () => {},
      whyUnfinished: () => whyStrategyIsUnfinished(simulation.plan(), run.tree()),
    }),
  };
  return { ...run, go: () => converse(task, run.io) };
}

/** The step "a" of a plan. `go` starts the run, or goes on from its log. */
export function stepRun(definition: object, options: StepOptions = {}) {
  const { limits = NO_LIMITS, instructions = 'Do a.', invariants = [] } = options;
  const simulation = simulate('trusted').runUntil(({ steps }) => steps[0]?.status === 'running');
  const run = openRun(simulation, simulation.plan().steps[0].run.journal, 'a', options);
  const inputs = { ...gatherStepInputs(simulation.plan(), run.tree(), 'a'), instructions };
  inputs.plan.invariants = invariants.map((text) => ({ key: 'rule', chosen_option: text }));
  const setting = { key: 'a', limits, amendment: null, actor: actorSchema.parse(definition) };
  return { ...run, go: () => instructionsRunner.run(inputs, setting, run.io) };
}

export async function scriptedModel(turns: unknown[]) {
  const model = await startModel(script({ strategy: turns, steps: { a: turns } }));
  onTestFinished(() => model.stop());
  return model;
}

type Scripted<Options> = Options & { actor?: object };

/** Has a scripted model plan with these turns, until it finishes or stops. */
export async function planWith(turns: unknown[], options: Scripted<RunOptions> = {}) {
  const model = await scriptedModel(turns);
  const run = strategyRun(model.actor('planner', options.actor), options);
  return { ...run, model, outcome: await run.go() };
}

/** Has a scripted model do a step with these turns, until it finishes or stops. */
export async function workWith(turns: unknown[], options: Scripted<StepOptions> = {}) {
  const model = await scriptedModel(turns);
  const run = stepRun(model.actor('coder', options.actor), options);
  return { ...run, model, outcome: await run.go() };
}
