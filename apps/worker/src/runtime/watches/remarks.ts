import { clip, firstLine } from '@coppice/core/base';
import type { Anchor } from '@coppice/core/content';
import { excerptAt, linesIn, MAX_DIFF_BYTES, mapLines, prefixOf } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import type { HostRemark, Plan } from '@coppice/core/plan';
import type { Db } from '@coppice/db';
import {
  addComment,
  addThread,
  HOST_PREFIX,
  loadBlobs,
  loadChangeset,
  loadThreads,
  markResolved,
  noteDiscussion,
} from '@coppice/db';
import type { CodeHost, HostComment } from '../../resources/hosts/code-host';
import { signerOf } from '../../resources/hosts/description';

// Comments on a pull request become comments in the threads of the plan that opened it.

const MAX_BODY = 20_000;
/** The rest come with the next look, so that a flood makes no long transaction. */
const MAX_AT_ONCE = 100;

export interface Arrival extends Omit<HostRemark, 'commentId' | 'threadId'> {
  body: string;
  anchor: Anchor;
}

export interface Discussed {
  db: Db;
  host: CodeHost;
  title: string;
  plan: Plan;
  resource: Resource;
}

/** Others may have pushed since, so the line is followed from the commit that was commented on to the plan's own file. */
async function locate(
  { db, host, plan, resource }: Discussed,
  { place }: HostComment,
): Promise<Pick<Arrival, 'anchor' | 'place'>> {
  const onPlan = { kind: 'plan' } as const;
  if (!place) return { anchor: onPlan, place: null };
  const folder = resource.folder ? `${resource.folder}/` : '';
  if (!place.path.startsWith(folder))
    return { anchor: onPlan, place: { path: `/${place.path}`, line: place.line, quote: '' } };
  const path = prefixOf(plan.spec.project, resource) + place.path.slice(folder.length);
  const theirs = (place.line && (await host.readFile(place.commit, place.path))) || '';
  const told = {
    path,
    line: place.line,
    quote: firstLine(linesIn(theirs)[(place.line ?? 0) - 1] ?? '', 300),
  };

  const blob = (await loadChangeset(db, plan)).find((it) => it.path === path)?.new?.hash ?? '';
  const ours = (await loadBlobs(db, [blob], MAX_DIFF_BYTES)).get(blob)?.toString();
  const found = place.line && theirs && ours ? mapLines(theirs, ours)(place.line) : undefined;
  if (!ours || !found?.survives) return { anchor: onPlan, place: told };
  return {
    place: told,
    anchor: {
      kind: 'line',
      path,
      side: 'new',
      line: found.line,
      blob,
      excerpt: excerptAt(ours, found.line),
    },
  };
}

/** Asks the host all that is needed to store the comments that are new. */
export async function readArrivals(
  discussed: Discussed,
  comments: readonly HostComment[],
  known: readonly HostRemark[],
): Promise<Arrival[]> {
  const ids = new Set(known.map(({ id }) => id));
  const arrivals: Arrival[] = [];
  for (const comment of comments
    .filter(({ id, body }) => !ids.has(id) && !signerOf(body))
    .slice(0, MAX_AT_ONCE)) {
    const { id, thread: hostThread, replyTo, author, body, asksForWork } = comment;
    arrivals.push({
      id,
      hostThread,
      replyTo,
      asksForWork,
      body: clip(body, MAX_BODY),
      by: `${author?.name ?? 'a deleted account'} on ${discussed.title}`,
      isTrusted: author !== null && (await discussed.host.mayWrite(author)),
      ...(await locate(discussed, comment)),
    });
  }
  return arrivals;
}

/** Returns all remarks, old and new. */
export async function storeArrivals(
  db: Db,
  plan: Plan,
  known: readonly HostRemark[],
  arrivals: readonly Arrival[],
): Promise<HostRemark[]> {
  const remarks = [...known];
  if (arrivals.length === 0) return remarks;
  const threads = new Set((await loadThreads(db, plan)).map(({ id }) => id));
  for (const { body, anchor, ...remark } of arrivals) {
    const earlier = remarks.find(
      (it) => it.hostThread === remark.hostThread && threads.has(it.threadId),
    );
    const threadId = earlier?.threadId ?? (await addThread(db, plan.id, anchor)).id;
    threads.add(threadId);
    if (earlier && remark.isTrusted && remark.asksForWork) await markResolved(db, threadId, null);
    const { place, by } = remark;
    const where =
      !earlier && place && anchor.kind === 'plan'
        ? `On ${place.path}${place.line ? `:${place.line}` : ''}\n\n`
        : '';
    const commentId = await addComment(
      db,
      threadId,
      { id: HOST_PREFIX + by, name: by },
      { body: where + body, mentions: [] },
    );
    remarks.push({ ...remark, threadId, commentId });
  }
  await noteDiscussion(db, plan);
  return remarks;
}
