import type { Resource } from '@coppice/core';
import type { Driver, Means } from '../resource';
import { DirectoryLanding } from './landing';
import { commitSnapshot, takeSnapshot } from './snapshot';

/** A revision is the hash of a stored listing of the folder. */
export function directoryDriver(resource: Resource, means: Means): Driver {
  return {
    revision: () => takeSnapshot(resource, means),
    files: async (revision) => ({ commit: await commitSnapshot(means, revision), submodules: [] }),
    landing: (delivery) => new DirectoryLanding(resource, delivery, means),
  };
}
