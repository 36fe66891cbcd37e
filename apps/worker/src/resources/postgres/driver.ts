import type { Resource } from '@coppice/core';
import type { Driver, Means } from '../resource';
import { inRealDatabase } from './connection';
import { PostgresLanding } from './landing';
import { readSchema, revisionOf } from './schema';

/** A revision is a hash of the schema. Rows come and go, and are no drift. */
export function postgresDriver(resource: Resource, means: Means): Driver {
  return {
    revision: async () => revisionOf(await inRealDatabase(resource, means.signal, readSchema)),
    landing: (delivery) => new PostgresLanding(resource, delivery, means),
  };
}
