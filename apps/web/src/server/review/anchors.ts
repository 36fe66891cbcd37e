import {
  type Anchor,
  type ApiInputs,
  type Change,
  CoppiceError,
  contentOfDecision,
  count,
  type DecisionTree,
  decodeText,
  excerptAt,
  fingerprintOf,
  hashOf,
  type LineAnchor,
  type LineMap,
  linesIn,
  MAX_DIFF_BYTES,
  mapLines,
  type Plan,
  type Side,
  suggest,
} from '@coppice/core';
import {
  type Db,
  findDecision,
  loadBlobs,
  loadChangeset,
  loadMoves,
  loadPlan,
  loadTree,
} from '@coppice/db';

type AnchorRequest = Omit<ApiInputs['threads']['create'], 'plan' | 'body'>;

function remembered<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    return value;
  };
}

/** Ties comments to a tree's present content. It reads each thing once, so make one for a request. */
export class Anchors {
  constructor(readonly db: Db) {}

  readonly plan = remembered((id) => loadPlan(this.db, id));
  private readonly tree = remembered<DecisionTree>((id) => loadTree(this.db, id));
  /** A file that moved is found by its new path, with both its sides, and also by its old one. */
  private readonly changes = remembered<Change[]>(async (id) => {
    const changeset = await loadChangeset(this.db, await this.plan(id));
    const moves = (await loadMoves(this.db, changeset)).filter(({ moved }) => moved);
    return [...moves, ...changeset];
  });
  /** A file that is absent, binary or too large to show has no lines. */
  private readonly text = remembered(async (hash) => {
    const bytes = (await loadBlobs(this.db, [hash], MAX_DIFF_BYTES)).get(hash);
    return bytes && !bytes.includes(0) ? decodeText(bytes) : '';
  });
  private readonly maps = remembered<LineMap>(async (pair) => {
    const [from = '', to = ''] = pair.split(' ');
    return mapLines(await this.text(from), await this.text(to));
  });

  private async follow(line: number, from = '', to = ''): Promise<ReturnType<LineMap>> {
    return from === to ? { line, survives: true } : (await this.maps(`${from} ${to}`))(line);
  }

  /** Where a new thread goes, and on which plan of the tree. */
  async place(plan: Plan, wanted: AnchorRequest): Promise<{ planId: string; anchor: Anchor }> {
    const { decision: reference, path, line, side = 'new', fingerprint } = wanted;
    if ((path === undefined) !== (line === undefined) || (reference && path !== undefined)) {
      throw new CoppiceError('invalid', 'Give a decision, or a path and a line, or neither.');
    }
    if (path !== undefined && line !== undefined) {
      return { planId: plan.id, anchor: await this.onLine(plan, path, side, line, fingerprint) };
    }
    if (!reference) return { planId: plan.id, anchor: { kind: 'plan' } };
    const {
      plan_id: planId,
      decision_id: decisionId,
      key,
    } = await findDecision(this.db, reference);
    if ((await this.plan(planId)).rootId !== plan.rootId) {
      throw new CoppiceError('invalid', `That decision belongs to another plan, ${planId}.`);
    }
    return { planId, anchor: { kind: 'decision', decisionId, key } };
  }

  private async onLine(
    plan: Plan,
    path: string,
    side: Side,
    line: number,
    seen: string | undefined,
  ): Promise<LineAnchor> {
    const changes = await this.changes(plan.id);
    const change = changes.find((it) => it.path === path);
    // Only the side in which the line counts: a comparison with an earlier version has another old one.
    const half = (whole?: string) => whole?.split('..')[side === 'old' ? 0 : 1];
    if (seen !== undefined && half(seen) !== half(change && fingerprintOf(change))) {
      const message = `${path} has changed since you looked. Find the line again, and comment there.`;
      throw new CoppiceError('conflict', message);
    }
    if (!change) {
      const hint = suggest(
        path,
        changes.map((it) => it.path),
      );
      throw new CoppiceError('not_found', `The plan does not change ${path}.${hint}`);
    }
    const blob = change[side]?.hash ?? '';
    const text = await this.text(blob);
    const { length } = linesIn(text);
    if (line > length) {
      const message = `The ${side} side of ${path} has ${count(length, 'line')} of text, so no line ${line}.`;
      throw new CoppiceError('invalid', message);
    }
    const kept = side === 'old' ? await this.follow(line, blob, change.new?.hash) : undefined;
    if (kept?.survives) return this.onLine(plan, path, 'new', kept.line, undefined);
    return { kind: 'line', path, side, line, blob, excerpt: excerptAt(text, line) };
  }

  /** The anchor as it stands now, or null if what it was about has changed. */
  async locate(planId: string, anchor: Anchor): Promise<Anchor | null> {
    const plan = await this.plan(planId);
    if (plan.parentId && plan.status.state === 'cancelled') return null;
    if (anchor.kind === 'plan') return anchor;
    if (anchor.kind === 'decision') {
      // A decision that only depended on a corrected one comes back the same, under a new id.
      const tree = await this.tree(planId);
      const [then, now] = [tree.byId(anchor.decisionId), tree.find(anchor.key)];
      const stands =
        then && now && hashOf(contentOfDecision(then)) === hashOf(contentOfDecision(now));
      return stands ? { ...anchor, decisionId: now.decision_id } : null;
    }
    const change = (await this.changes(planId)).find(({ path }) => path === anchor.path);
    const blob = change?.[anchor.side]?.hash;
    if (!blob) return null;
    const { line, survives } = await this.follow(anchor.line, anchor.blob, blob);
    const isBack =
      anchor.side === 'old' && (await this.follow(line, blob, change.new?.hash)).survives;
    return survives && !isBack ? { ...anchor, line, blob } : null;
  }
}
