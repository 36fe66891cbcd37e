import { z } from 'zod';
import { FILE_MODES } from '../content/changeset';

const paths = z.array(z.string()).optional();

const versionSchema = z.object({ mode: z.enum(FILE_MODES), hash: z.string() }).nullable();
const changeSchema = z.object({ path: z.string(), old: versionSchema, new: versionSchema });

/** What a decision asks Execute to do. Every kind but `group` makes the decision a step. */
export const workSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('instructions'),
    instructions: z.string(),
    reads: paths.describe('Files whose text is put in its brief'),
    writes: paths,
    fresh: z.boolean().optional().describe('Its earlier work is dropped, and not amended'),
  }),
  z.object({
    kind: z.literal('command'),
    command: z.string(),
    database: z.string().optional().describe('Set when the command is SQL for that resource'),
    reads: paths,
    writes: paths,
  }),
  z.object({
    kind: z.literal('child_goal'),
    goal: z.string(),
    definition_of_done: z.string(),
    writes: paths,
  }),
  z.object({
    kind: z.literal('child_action'),
    action: z.string(),
    args: z.record(z.string(), z.unknown()),
    writes: paths,
  }),
  z.object({
    kind: z.literal('patch'),
    changes: z.array(changeSchema).describe("A person's edit, from the files as they had them"),
    writes: paths,
  }),
  z
    .object({ kind: z.literal('carry'), writes: paths })
    .describe("Merges a change of landed work onto today's files"),
  z.object({ kind: z.literal('group'), max_parallel: z.int() }),
]);

export type Work = z.infer<typeof workSchema>;

export type StepWork = Exclude<Work, { kind: 'group' }>;

export type ChildWork = Extract<Work, { kind: 'child_goal' | 'child_action' }>;

interface WorkTraits {
  /** Who does it. A group is done by nobody: it only holds child plans. */
  doneBy: 'actor' | 'shell' | 'child' | 'person' | 'coppice' | null;
  /** Whether whoever does it is told the goal, the invariants and any guidance. */
  isBriefed: boolean;
  /** Whether a run that was stopped can go on from its middle. */
  isResumable: boolean;
}

// biome-ignore format: a table
export const WORK_KINDS: Record<Work['kind'], WorkTraits> = {
  instructions: { doneBy: 'actor', isBriefed: true,  isResumable: true },
  command:      { doneBy: 'shell', isBriefed: false, isResumable: false },
  child_goal:   { doneBy: 'child', isBriefed: true,  isResumable: false },
  child_action: { doneBy: 'child', isBriefed: true,  isResumable: false },
  patch:        { doneBy: 'person', isBriefed: false, isResumable: false },
  carry:        { doneBy: 'coppice', isBriefed: false, isResumable: false },
  group:        { doneBy: null,    isBriefed: false, isResumable: false },
};

type MaybeWork = Work | null | undefined;

export function isChildWork(work: MaybeWork): work is ChildWork {
  return !!work && WORK_KINDS[work.kind].doneBy === 'child';
}

export function isCommand(work: MaybeWork): work is Extract<Work, { kind: 'command' }> {
  return !!work && WORK_KINDS[work.kind].doneBy === 'shell';
}

export function isHandEdit(work: MaybeWork): work is Extract<Work, { kind: 'patch' }> {
  return !!work && WORK_KINDS[work.kind].doneBy === 'person';
}

export function isCarry(work: MaybeWork): work is Extract<Work, { kind: 'carry' }> {
  return !!work && WORK_KINDS[work.kind].doneBy === 'coppice';
}

export function isGroup(work: MaybeWork): work is Extract<Work, { kind: 'group' }> {
  return !!work && WORK_KINDS[work.kind].doneBy === null;
}

export function isBriefed(work: MaybeWork): boolean {
  return !!work && WORK_KINDS[work.kind].isBriefed;
}

export function isResumable(work: MaybeWork): boolean {
  return !!work && WORK_KINDS[work.kind].isResumable;
}
