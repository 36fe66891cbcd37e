import type { Settings } from '@coppice/core/definitions';
import { bubblewrap } from './bubblewrap';
import type { Isolation } from './isolation';
import { noIsolation } from './none';

/** The back end for each value of the setting `sandbox.isolation`. */
const BACK_ENDS: Record<Settings['sandbox.isolation'], Isolation> = {
  bubblewrap,
  none: noIsolation,
};

export function chooseIsolation(settings: Settings): Isolation {
  return BACK_ENDS[settings['sandbox.isolation']];
}
