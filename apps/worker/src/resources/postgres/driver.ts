import type { Resource } from '@coppice/core/definitions';
import type { Driver, DriverContext } from '../resource';
import { inRealDatabase } from './connection';
import { PostgresLanding } from './landing';
import { readSchema, revisionOf } from './schema';

/** A revision is a hash of the schema. Rows come and go, and are no drift. */
export function postgresDriver(resource: Resource, context: DriverContext): Driver {
  return {
    revision: async () => revisionOf(await inRealDatabase(resource, context.signal, readSchema)),
    landing: (delivery) => new PostgresLanding(resource, delivery, context),
  };
}
