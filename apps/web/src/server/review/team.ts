import {
  type CommentView,
  CoppiceError,
  isTooTangled,
  type Plan,
  type Role,
  splitAtMentions,
  suggest,
  withHandles,
} from '@coppice/core';
import { type Db, peopleWhoSee } from '@coppice/db';
import { fromMarkdown } from 'mdast-util-from-markdown';

export interface Teammate {
  id: string;
  name: string;
  email: string;
  role: Role;
  handle: string;
}

/** Nobody else can be mentioned, notified or asked, or is even known to exist. */
export async function teamOf(db: Db, plan: Plan): Promise<Teammate[]> {
  return withHandles(await peopleWhoSee(db, plan.spec.project.name));
}

/** `among` says who the candidates are, to follow "Nobody who". */
export function pick<Someone extends { id: string; name: string } & Partial<Teammate>>(
  people: readonly Someone[],
  reference: string,
  among: string,
): Someone {
  const wanted = reference.replace(/^@/, '').toLowerCase();
  const is = (...words: (string | undefined)[]): boolean =>
    words.some((word) => word?.toLowerCase() === wanted);
  const exact = people.filter(({ id, email, handle }) => is(id, email, handle));
  const [one, another] = exact.length > 0 ? exact : people.filter(({ name }) => is(name));
  if (another) {
    throw new CoppiceError('invalid', `Several people are called "${reference}". Give an address.`);
  }
  if (one) return one;
  const hint = suggest(
    wanted,
    people.map(({ handle, name }) => handle ?? name),
  );
  throw new CoppiceError('invalid', `Nobody who ${among} is called "${reference}".${hint}`);
}

interface MarkdownNode {
  type: string;
  value?: string;
  children?: MarkdownNode[];
}

/** Those whom a comment's prose names. An `@` in code names nobody. */
export function mentionsIn(body: string, team: readonly Teammate[]): CommentView['mentions'] {
  if (!body.includes('@')) return [];
  const named = new Set<string>();
  const pending: MarkdownNode[] = [
    isTooTangled(body) ? { type: 'text', value: body } : fromMarkdown(body),
  ];
  for (let node = pending.pop(); node; node = pending.pop()) {
    pending.push(...(node.children ?? []));
    const parts = node.type === 'text' ? splitAtMentions(node.value ?? '') : [];
    for (const [at, part] of parts.entries()) if (at % 2 === 1) named.add(part.toLowerCase());
  }
  return team.flatMap(({ id, name, email, handle }) => {
    const used = [handle, email.toLowerCase()].find((it) => named.has(it));
    return used ? [{ id, name, handle: used }] : [];
  });
}
