import { isRemote, type Resource } from '@coppice/core/definitions';
import type { Driver, DriverContext } from '../resource';
import { filesOf } from './files';
import { LocalRepository } from './local';
import { LocalLanding } from './local-landing';
import { RemoteRepository } from './remote';
import { RemoteLanding } from './remote-landing';

/** A revision is a commit. */
export function gitDriver(resource: Resource, context: DriverContext): Driver {
  const repository = new (isRemote(resource.location) ? RemoteRepository : LocalRepository)(
    resource,
    context,
  );
  return {
    revision: () => repository.tip(),
    files: (commit) => filesOf(repository, commit, context.mirror),
    landing: (delivery) =>
      repository instanceof RemoteRepository
        ? new RemoteLanding(repository, delivery, context)
        : new LocalLanding(repository, delivery),
  };
}
