import { CoppiceError } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import type { Plan } from '@coppice/core/plan';
import type { Db, HostWatch, Store, WatchKind } from '@coppice/db';
import { loadCatalog } from '@coppice/db';
import type { CodeHost } from '../../resources/hosts/code-host';

/** What one look at a code host may use. */
export interface Watching<Kind extends WatchKind> {
  store: Store;
  watch: HostWatch<Kind>;
  /** For one resource only. Its answers are kept for the next look. */
  connect(resource: Resource): Promise<{ host: CodeHost; title: string }>;
}

export type Looker<Kind extends WatchKind> = (
  watching: Watching<Kind>,
) => Promise<'again' | 'done'>;

/** A plan's resource with today's token and `watch`, unless the project now has another repository there. */
export async function findResource(db: Db, { spec }: Plan, name: string): Promise<Resource> {
  const then = spec.project.resources.find((it) => it.name === name);
  if (!then) throw new CoppiceError('not_found', `The project has no resource "${name}".`);
  const today = (await loadCatalog(db)).find('project', spec.project.name)?.body.resources;
  return (
    today?.find((it) => it.name === name && it.location === then.location && it.token_env) ?? {
      ...then,
      watch: undefined,
    }
  );
}
