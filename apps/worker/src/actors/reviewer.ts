import { clip } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { Opinion, PlanFacts } from '@coppice/core/plan';
import { z } from 'zod';
import { FINISH } from '../tools/finish';
import { badCall, defineTool } from '../tools/tool';
import { LOOKING } from '../tools/toolsets';
import { planSections } from './briefs/plan';
import { bullets, sections } from './briefs/sections';
import { JUDGE } from './prompts';
import type { ActorTask, Brief } from './task';

export interface ReviewInputs {
  plan: PlanFacts;
  /** What people have asked for since the goal was written. */
  requests: string[];
  patch: string;
  /** The number of lines of each changed file that has text. */
  lengths: ReadonlyMap<string, number>;
  /** What it said of an earlier diff. */
  earlier: Opinion['comments'];
}

export type Findings = Pick<Opinion, 'summary' | 'parts' | 'comments'>;

const words = z.string().trim().min(1).max(5000);

const findings = z.object({
  summary: words.describe('Your verdict, in a sentence or two'),
  parts: z
    .array(
      z.object({
        part: words,
        met: z.enum(['yes', 'no', 'unsure']),
        where: words.describe('The files and lines that show it, or what is missing'),
      }),
    )
    .min(1)
    .max(50),
  comments: z
    .array(
      z.object({
        path: z.string(),
        line: z.coerce.number().int().min(1).describe('In the file as it is now'),
        body: words,
      }),
    )
    .max(20)
    .default([]),
});

/** Puts each line's number before it, so that a comment needs no counting. */
function withLineNumbers(patch: string): string {
  let line = 0;
  return patch.replace(/^.*$/gm, (text) => {
    const start = /^@@ -\S+ \+(\d+)/.exec(text)?.[1];
    if (start) line = Number(start);
    if (text.startsWith('diff --git ')) line = 0;
    return line > 0 && /^[ +]/.test(text) ? `${line++} ${text}` : text;
  });
}

/** It is shown neither the strategy nor what the steps say of their own work. */
export function reviewTask(
  actor: ModelActor,
  { plan, requests, patch, lengths, earlier }: ReviewInputs,
): ActorTask<Findings, ModelActor> {
  const finish = defineTool({
    name: FINISH,
    description: 'Give your review.',
    input: findings,
    async run(ending) {
      const astray = ending.comments.find(({ path, line }) => line > (lengths.get(path) ?? 0));
      if (astray)
        throw badCall(
          `${astray.path}:${astray.line} is no line of a changed file. Say that in a part instead.`,
        );
      return { kind: 'done', ending };
    },
  });
  const brief = async (room: number): Promise<Brief> => ({
    text: sections(
      ...planSections(plan),
      [
        'What people have asked for since, which outranks the goal',
        clip(bullets(requests), room / 3),
      ],
      [
        'Your comments on an earlier version: do not repeat them',
        clip(bullets(earlier.map(({ path, body }) => `${path}: ${body}`)), room / 3),
      ],
      ['The changes, each line after its number', clip(withLineNumbers(patch), room * 2)],
    ),
  });
  return { actor, step: null, limits: null, system: JUDGE, brief, tools: [...LOOKING, finish] };
}
