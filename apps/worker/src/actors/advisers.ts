import { clip, suggest } from '@coppice/core/base';
import type { Actor, EffectiveInvariant, ModelActor } from '@coppice/core/definitions';
import { takesTasks } from '@coppice/core/definitions';
import type { Estimate, FullChoice, PlanFacts } from '@coppice/core/plan';
import { z } from 'zod';
import { FINISH, summary } from '../tools/finish';
import { badCall, defineTool } from '../tools/tool';
import { planSections } from './briefs/plan';
import { sections } from './briefs/sections';
import { describeInFull } from './briefs/strategy';
import { ESTIMATOR, RECONCILER } from './prompts';
import type { ActorTask, Brief } from './task';

// The two optional actors of Strategize. Each reads one brief and gives one answer.

/** A task that lets the invariant actor set aside texts that conflict. */
export function conflictTask(
  actor: ModelActor,
  goal: string,
  invariants: EffectiveInvariant[],
): ActorTask<EffectiveInvariant[], ModelActor> {
  const listed = invariants.map(({ name, scope, locked, text }) =>
    JSON.stringify({ name, scope, locked, text }),
  );
  const text = sections(['Goal', goal], ['Invariants', listed.join('\n')]);
  const finish = defineTool({
    name: FINISH,
    description: 'Give your ruling.',
    input: z.object({
      summary,
      set_aside: z.array(z.object({ name: z.string(), reason: summary })).default([]),
    }),
    async run({ set_aside }) {
      const open = invariants.filter(({ locked }) => !locked).map(({ name }) => name);
      const wrong = set_aside.find(({ name }) => !open.includes(name));
      if (wrong)
        throw badCall(
          `"${wrong.name}" is locked, or is not the name of an invariant.${suggest(wrong.name, open)}`,
        );
      const reasons = new Map(set_aside.map(({ name, reason }) => [name, reason]));
      return {
        kind: 'done',
        ending: invariants.map((it) => ({ ...it, setAside: reasons.get(it.name) })),
      };
    },
  });
  return {
    actor,
    step: null,
    system: RECONCILER,
    brief: async () => ({ text }),
    tools: [finish],
    limits: null,
  };
}

const giveEstimate = defineTool({
  name: FINISH,
  description: 'Give your estimate.',
  input: z.object({
    summary,
    risk: z.enum(['low', 'medium', 'high']).optional(),
    cost_usd: z.coerce.number().min(0).optional(),
  }),
  run: async ({ summary, risk = null, cost_usd = null }) => ({
    kind: 'done',
    ending: { summary, risk, cost_usd },
  }),
});

export interface EstimateInputs {
  plan: PlanFacts;
  strategy: FullChoice[];
  executor: Actor;
}

export function estimateTask(
  actor: ModelActor,
  { plan, strategy, executor }: EstimateInputs,
): ActorTask<Estimate, ModelActor> {
  const doer = !takesTasks(executor)
    ? 'Shell commands, at no model cost'
    : `The model ${executor.model ?? `behind the coding agent ${executor.name}`}`;
  const brief = async (room: number): Promise<Brief> => ({
    text: sections(
      ...planSections(plan),
      ['Carried out by', doer],
      ['Strategy', clip(strategy.map(describeInFull).join('\n'), room * 2)],
    ),
  });
  return { actor, step: null, system: ESTIMATOR, brief, tools: [giveEstimate], limits: null };
}
