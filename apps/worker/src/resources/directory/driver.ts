import type { Resource } from '@coppice/core/definitions';
import type { Driver, DriverContext } from '../resource';
import { DirectoryLanding } from './landing';
import { commitSnapshot, takeSnapshot } from './snapshot';

/** A revision is the hash of a stored listing of the folder. */
export function directoryDriver(resource: Resource, context: DriverContext): Driver {
  return {
    revision: () => takeSnapshot(resource, context),
    files: async (revision) => ({
      commit: await commitSnapshot(context, revision),
      submodules: [],
    }),
    landing: (delivery) => new DirectoryLanding(resource, delivery, context),
  };
}
