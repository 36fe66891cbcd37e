import { clip } from '@coppice/core/base';
import type { Decision } from '@coppice/core/decisions';
import { describeChoice } from '@coppice/core/decisions';
import type { TaskActor } from '@coppice/core/definitions';
import type { PlanFacts, Step } from '@coppice/core/plan';
import { z } from 'zod';
import type { Finish } from '../tools/finish';
import { FINISH, summary } from '../tools/finish';
import type { Tool } from '../tools/tool';
import { defineTool } from '../tools/tool';
import { LOOKING } from '../tools/toolsets';
import { planSections } from './briefs/plan';
import { bullets, sections } from './briefs/sections';
import { ANSWERER } from './prompts';
import type { ActorTask, Brief } from './task';

export interface QuestionInputs {
  plan: PlanFacts;
  standing: string;
  decisions: Decision[];
  steps: Pick<Step, 'key' | 'summary' | 'incomplete'>[];
  patch: string;
  /** The thread, with what it is about. Its last comment by a person is the question. */
  thread: string;
}

const giveAnswer: Tool<Finish> = defineTool({
  name: FINISH,
  description: 'Give your answer.',
  input: z.object({ summary: summary.describe('The answer') }),
  run: async (ending) => ({ kind: 'done', ending }),
});

function describeReasons(decision: Decision): string {
  const { alternatives_considered: others, rationale, actor_reasoning } = decision;
  const facts = [
    others.length > 0 && `Also considered: ${others.join('; ')}`,
    (rationale ?? actor_reasoning) && `Why: ${clip(rationale ?? actor_reasoning ?? '', 600)}`,
  ];
  return [describeChoice(decision), ...facts.filter(Boolean)].join('\n  ');
}

export function questionTask(actor: TaskActor, inputs: QuestionInputs): ActorTask<Finish> {
  const { plan, standing, decisions, steps, patch, thread } = inputs;
  const work = steps.map(
    ({ key, summary, incomplete }) =>
      `${key}: ${summary ?? 'Not done yet.'}${incomplete ? ` Not done: ${incomplete}` : ''}`,
  );
  const brief = async (room: number): Promise<Brief> => ({
    text: sections(
      ...planSections(plan),
      ['Decisions', clip(decisions.map(describeReasons).join('\n'), room / 2)],
      ['What its steps say that they did', clip(bullets(work), room / 3)],
      ['Its changes', clip(patch, room)],
      ['Where it stands', standing],
      ['The question', clip(thread, room / 2)],
    ),
  });
  return {
    actor,
    step: null,
    limits: null,
    system: ANSWERER,
    brief,
    tools: [...LOOKING, giveAnswer],
  };
}
