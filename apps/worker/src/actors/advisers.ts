import {
  CoppiceError,
  clip,
  type EffectiveInvariant,
  type Estimate,
  FENCED,
  hashOf,
  type ModelActor,
  suggest,
} from '@coppice/core';
import { z } from 'zod';
import type { Job } from '../job';
import { FINISH, summary } from '../tools/finish';
import { badCall, defineTool } from '../tools/tool';
import { describeInFull, goalSections, sections, strategyOf } from './briefs';
import { converse } from './model/conversation';
import { ESTIMATOR, RECONCILER } from './prompts';

// The two optional actors of Strategize. Each reads one brief and gives one answer.

/** Lets the invariant actor set aside texts that conflict. Returns undefined if the plan now waits. */
export function resolveConflicts(
  job: Job,
  actor: ModelActor,
  invariants: EffectiveInvariant[],
): Promise<EffectiveInvariant[] | undefined> {
  const listed = invariants.map(({ name, scope, locked, text }) =>
    JSON.stringify({ name, scope, locked, text }),
  );
  const text = sections(['Goal', job.plan.goal], ['Invariants', listed.join('\n')]);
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
        kind: 'finished',
        ending: invariants.map((it) => ({ ...it, setAside: reasons.get(it.name) })),
      };
    },
  });
  // The same invariants name the same run, so entering Strategize again buys no second ruling.
  const run = `invariants-${hashOf(text).slice(0, 16)}`;
  return converse(job, {
    actor,
    run,
    step: null,
    system: RECONCILER,
    brief: async () => ({ text }),
    tools: [finish],
    limits: null,
  });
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
    kind: 'finished',
    ending: { summary, risk, cost_usd },
  }),
});

/** Returns undefined if the plan now waits. An estimate is only advice, so failing to get one stops nothing. */
export async function estimate(job: Job, actor: ModelActor): Promise<Estimate | undefined> {
  const { plan, tree } = job;
  const { execution } = plan.spec.actors;
  const brief = async (room: number): Promise<{ text: string }> => ({
    text: sections(
      ...goalSections(plan, tree),
      [
        'Carried out by',
        execution.kind === 'playbook'
          ? 'Shell commands, at no model cost'
          : `The model ${execution.model ?? `behind the coding agent ${execution.name}`}`,
      ],
      [
        'Strategy',
        clip(
          strategyOf(tree)
            .map((it) => describeInFull(tree, it))
            .join('\n'),
          room * 2,
        ),
      ],
    ),
  });
  try {
    const run = `estimate-${plan.attempt}`;
    return await converse(job, {
      actor,
      run,
      step: null,
      system: ESTIMATOR,
      brief,
      tools: [giveEstimate],
      optional: true,
      limits: null,
    });
  } catch (error) {
    if (!(error instanceof CoppiceError) || error.code === FENCED) throw error;
    return { summary: `No estimate. ${error.message.split('\n')[0]}`, risk: null, cost_usd: null };
  }
}
