import type { LiveOutput } from '@coppice/core/api';
import { firstLine } from '@coppice/core/base';
import type { Plan } from '@coppice/core/plan';
import type { Db } from '@coppice/db';
import { newId, saveLiveOutput } from '@coppice/db';
import type { LiveSink } from '../isolation/live-text';
import { LiveText } from '../isolation/live-text';
import { log } from '../process/log';

/** What ends sooner is never written, and a flood of output costs one write in this time. */
const PAUSE_MS = 80;

interface Stream extends Pick<LiveOutput, 'stream' | 'step' | 'kind' | 'title'> {
  text: LiveText;
}

/** Stores what a job's commands and actors are printing, for whoever watches its plan. */
export class LiveFeed {
  private readonly streams = new Set<Stream>();
  private readonly holder: Pick<Plan, 'id' | 'rootId'> & { epoch: number };
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<void> = Promise.resolve();
  private isChanged = false;
  private isStored = false;
  private isClosed = false;

  constructor(
    private readonly db: Db,
    { id, rootId, lease }: Plan,
  ) {
    this.holder = { id, rootId, epoch: lease.epoch };
  }

  /** `step` is asked as each stream opens. */
  sink(step: () => string | null): LiveSink {
    return {
      open: (kind, title, secrets) => {
        const toTitle = (words: string): string => firstLine(secrets.redact(words), 200);
        const stream = {
          stream: newId(),
          step: step(),
          kind,
          title: toTitle(title),
          text: new LiveText(secrets),
        };
        this.change(() => this.streams.add(stream));
        return {
          write: (chunk) => this.change(() => stream.text.add(chunk)),
          retitle: (words) =>
            this.change(() => {
              stream.title = toTitle(words);
            }),
          close: () => this.change(() => this.streams.delete(stream)),
        };
      },
    };
  }

  private change(make: () => void): void {
    if (this.isClosed) return;
    make();
    this.isChanged = true;
    this.timer ??= setTimeout(() => {
      this.writing = this.write().then(() => {
        this.timer = undefined;
        if (this.isChanged) this.change(() => {});
      });
    }, PAUSE_MS);
  }

  private async write(): Promise<void> {
    const { id: plan_id } = this.holder;
    const outputs = [...this.streams].map(({ text, ...stream }) => ({
      plan_id,
      ...stream,
      ...text.look(),
    }));
    this.isChanged = false;
    if (outputs.length === 0 && !this.isStored) return;
    this.isStored = outputs.length > 0;
    await saveLiveOutput(this.db, this.holder, outputs).catch((err) =>
      log.debug({ plan: plan_id, err }, 'Could not store live output'),
    );
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.writing;
    this.streams.clear();
    await this.write();
  }
}
