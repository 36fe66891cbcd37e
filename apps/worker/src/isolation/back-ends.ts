import type { Project, Settings } from '@coppice/core/definitions';
import { bubblewrap } from './bubblewrap';
import { ContainerIsolation } from './container/container-isolation';
import type { Isolation } from './isolation';
import { noIsolation } from './none';

/** What a back end is made from. Without a project, it serves programs that belong to none. */
export interface IsolationSetting {
  settings: Settings;
  project?: Pick<Project, 'image'>;
  signal?: AbortSignal;
}

/** The back end for each value of the setting `sandbox.isolation`. */
const BACK_ENDS: Record<Settings['sandbox.isolation'], (setting: IsolationSetting) => Isolation> = {
  bubblewrap: () => bubblewrap,
  container: ({ settings, project, signal }) =>
    new ContainerIsolation(
      {
        project: project?.image ?? settings['sandbox.image'],
        gateway: settings['sandbox.image'],
        postgres: settings['sandbox.postgres-image'],
      },
      signal,
    ),
  none: () => noIsolation,
};

export function chooseIsolation(setting: IsolationSetting): Isolation {
  return BACK_ENDS[setting.settings['sandbox.isolation']](setting);
}
