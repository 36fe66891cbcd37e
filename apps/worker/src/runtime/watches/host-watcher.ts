import { CoppiceError, FENCED, hashOf, messageOf } from '@coppice/core/base';
import type { HostWatch, Store, Vault, WatchKind } from '@coppice/db';
import { claimWatch, loadSettings, notify, releaseWatch, renewWatch } from '@coppice/db';
import { loadStoredSecrets } from '../../phases/stored-secrets';
import { log } from '../../process/log';
import { connect } from '../../resources/hosts/connect';
import type { HostApi } from '../../resources/hosts/host-api';
import { Busy } from '../../resources/resource';
import { linkIssue, lookForLabels, readIssueText } from './issues';
import { followPullRequest } from './pull-request';
import type { Looker, Watching } from './watching';

const LOOKERS: { [Kind in WatchKind]: Looker<Kind> } = {
  pull_request: followPullRequest,
  labels: lookForLabels,
  issue_link: linkIssue,
  issue_text: readIssueText,
};

const LEASE_SECONDS = 15;
/** A refusal is seldom mended within a minute. */
const PAUSE_AFTER_PROBLEM = 5;

/** Looks at what is due on code hosts, one request at a time, as they ask. It takes none of the worker's slots. */
export class HostWatcher {
  private sweeping: Promise<void> | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly vault: Vault,
  ) {}

  sweep(): Promise<void> {
    this.sweeping ??= this.takeAllDue().finally(() => {
      this.sweeping = undefined;
    });
    return this.sweeping;
  }

  private async takeAllDue(): Promise<void> {
    const { db } = this.store;
    while (!this.stopping.signal.aborted) {
      const watch = await claimWatch(db, LEASE_SECONDS);
      if (!watch) return;
      const lost = new AbortController();
      const renew = (): Promise<void> =>
        renewWatch(db, watch, LEASE_SECONDS).catch((error) => lost.abort(error));
      const renewal = setInterval(renew, (LEASE_SECONDS * 1000) / 3);
      try {
        await this.look(watch, AbortSignal.any([lost.signal, this.stopping.signal]));
      } catch (error) {
        if (this.stopping.signal.aborted) await renewWatch(db, watch, 0);
        else if (!(error instanceof CoppiceError && error.code === FENCED)) throw error;
      } finally {
        clearInterval(renewal);
      }
    }
  }

  private async look<Kind extends WatchKind>(
    watch: HostWatch<Kind>,
    signal: AbortSignal,
  ): Promise<void> {
    const { store } = this;
    await loadStoredSecrets({ store, vault: this.vault });
    const seconds = (await loadSettings(store.db))['hosts.poll-seconds'];
    let api: HostApi | undefined;
    const watching: Watching<Kind> = {
      store,
      watch,
      async connect(resource) {
        const connection = await connect(resource, signal, watch.answers);
        api = connection.api;
        return { host: connection.host, title: api.setting.title };
      },
    };
    const look = await LOOKERS[watch.kind](watching).then(
      (next) => ({ problem: null, againSeconds: next === 'again' ? seconds : null }),
      (err: unknown) => {
        signal.throwIfAborted();
        log.warn({ watch: watch.id, err }, 'Could not look at a code host');
        const againSeconds =
          err instanceof Busy
            ? Math.max(seconds, err.afterMs / 1000)
            : seconds * PAUSE_AFTER_PROBLEM;
        return {
          problem: messageOf(err),
          againSeconds: watch.kind === 'issue_text' ? null : againSeconds,
        };
      },
    );
    const used = look.problem ? { ...watch.answers, ...api?.answers } : (api?.answers ?? {});
    const answers = look.againSeconds === null ? {} : used;
    await releaseWatch(store.db, watch, {
      ...look,
      answers: hashOf(answers) === hashOf(watch.answers) ? undefined : answers,
    });
    if (watch.planId && look.problem !== watch.problem)
      await notify(store.db, { type: 'plan', plan_id: watch.planId, root_plan_id: watch.planId });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.sweeping?.catch(() => undefined);
  }
}
