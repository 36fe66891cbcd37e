import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RELEASES = new URL('./recorded', import.meta.url).pathname;

/** Stands for the repository's path in what is recorded. */
export const FOLDER = '/srv/recorded-repository';

export const recordedVersions = () => readdirSync(RELEASES);

export const recordedFiles = (version: string, folder: string) =>
  readdirSync(join(RELEASES, version, folder));

export const isRecorded = (version: string, name: string) =>
  existsSync(join(RELEASES, version, name));

export const recorded = (version: string, name: string) =>
  readFileSync(join(RELEASES, version, name), 'utf8');

/** What the API says of every plan, children included, and of the audit trail. */
export async function answersOf(api) {
  const ids = (await api.plans.list({})).plans.map(({ plan_id }) => plan_id);
  const plans = {};
  for (const plan of ids) {
    const view = await api.plans.get({ plan });
    ids.push(...view.children);
    // The hash covers the repository's path, which is another each time.
    const { hash, ...diff } = await api.plans.diff({ plan });
    plans[plan] = {
      view,
      tree: await api.plans.tree({ plan }),
      diff,
      log: await api.plans.log({ plan, limit: 1000 }),
      checkpoints: await api.plans.checkpoints({ plan }),
      threads: await api.threads.list({ plan }),
    };
  }
  return { plans, audit: await api.audit.list({ event: 'plan', limit: 1000 }) };
}
