import type { Plan } from '@coppice/core';
import { literally, storable } from './columns';
import type { PlanWords, Prisma } from './generated/client';
import type { Write } from './sql';
import { Table } from './table';

// Finding a root plan by its words.

const WORDS = new Table<PlanWords>('plan_words', ['planId'], { planId: 'plan_id', text: 'text' });

/** `stored` is the plan as it was, and is absent for a new one. Of its words, only the goal can change. */
export function wordWrites(plan: Plan, stored: Plan | undefined): Write[] {
  const { id, parentId, spec, goal } = plan;
  if (parentId || goal === stored?.goal) return [];
  const text = [id, spec.action.name, spec.title, goal].join(' ').toLowerCase();
  return WORDS.insert([{ planId: id, text }], 'replace');
}

/** The plans that have every word of the search, in any order, whole or as part of another. */
export function mentioning(search: string): Prisma.PlanWhereInput {
  const words = storable(search).toLowerCase().split(/\s+/);
  return { words: { AND: words.map((word) => ({ text: { contains: literally(word) } })) } };
}
