import { isRemote, type Resource } from '@coppice/core';
import type { Driver, Means } from '../resource';
import { filesOf } from './files';
import { LocalRepository } from './local';
import { LocalLanding } from './local-landing';
import { RemoteRepository } from './remote';
import { RemoteLanding } from './remote-landing';

/** A revision is a commit. */
export function gitDriver(resource: Resource, means: Means): Driver {
  const repository = new (isRemote(resource.location) ? RemoteRepository : LocalRepository)(
    resource,
    means,
  );
  return {
    revision: () => repository.tip(),
    files: (commit) => filesOf(repository, commit, means.mirror),
    landing: (delivery) =>
      repository instanceof RemoteRepository
        ? new RemoteLanding(repository, delivery, means)
        : new LocalLanding(repository, delivery),
  };
}
