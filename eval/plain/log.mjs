import { randomUUID } from 'node:crypto';
import { hashOf } from '@coppice/core/base';
import { totalUsage } from '@coppice/core/plan';

/** The journal of a conversation, in memory: what the worker's model loop needs of a `RunLog`. */
export class ConversationLog {
  name = randomUUID();
  entries = [];
  /** The bytes of edited files and of images, by hash. */
  contents = new Map();

  constructor(tree) {
    this.tree = tree;
  }

  get usage() {
    return totalUsage(this.entries.flatMap(({ kind, usage }) => (kind === 'reply' ? usage : [])));
  }

  loadContents = async (hashes) => new Map(hashes.map((hash) => [hash, this.contents.get(hash)]));

  async load() {
    return this.entries.map((entry, index) => ({ seq: index + 1, entry }));
  }

  async append(entry, { edit, contents } = {}) {
    for (const [hash, bytes] of [...(edit?.contents ?? []), ...(contents ?? [])])
      this.contents.set(hash, bytes);
    if (edit) this.tree.accept(edit.changes);
    return this.entries.push(entry);
  }

  /** An answer to a question comes as a decision. Here it is only a tool's result. */
  async recordDecision(_draft, result) {
    return { kind: 'recorded', seq: await this.append(result) };
  }

  nameCall(...parts) {
    return hashOf([this.name, ...parts]);
  }

  changedPaths() {
    return this.tree.changedPaths();
  }
}
