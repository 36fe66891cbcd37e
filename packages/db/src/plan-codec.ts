import { CoppiceError } from '@coppice/core/base';
import type {
  Content,
  Lease,
  Plan,
  PlanError,
  RestorableState,
  Version,
  Wait,
} from '@coppice/core/plan';
import { emptyReview, noBaseChecks, noLinks } from '@coppice/core/plan';
import { fromJson, storable, toJson } from './columns';
import { upgradeFirstProgress, upgradeFirstVersion } from './first-format';
import type { Prisma } from './generated/client';

// The one way in and out of the JSON that holds a plan's state and its saved versions.
// To change a shape: raise FORMAT, and add a step that upgrades from the format before.

const FORMAT = 3;

/** All of a plan's state that has no column or table of its own. */
export interface Progress
  extends Omit<RestorableState, 'content' | 'steps'>,
    Pick<
      Plan,
      | 'budget'
      | 'isolated'
      | 'stalls'
      | 'review'
      | 'rebuild'
      | 'reversions'
      | 'lastCorrection'
      | 'checks'
      | 'baseChecks'
      | 'messages'
      | 'landing'
      | 'links'
    > {
  waiting: Wait | null;
  error: PlanError | null;
  /** See `PlanParts`. */
  stamp?: string;
  lease: Pick<Lease, 'interrupted' | 'nudged'>;
  content: Omit<Content, 'head'>;
}

interface Stored {
  progress: Progress;
  version: Version;
}

/** By the format that they upgrade from. */
const UPGRADES: Record<number, Record<keyof Stored, (stored: never) => object>> = {
  1: { progress: upgradeFirstProgress, version: upgradeFirstVersion },
  2: {
    progress: (stored: Progress): Progress => ({
      ...stored,
      review: { ...emptyReview(), ...stored.review },
      baseChecks: noBaseChecks(),
      messages: [],
      links: noLinks(),
      stepActors: {},
    }),
    version: (stored: Version): Version => ({
      ...stored,
      stepActors: {},
      steps: stored.steps.map((step) => ({
        ...step,
        incomplete: null,
        granted: [],
        isAhead: false,
        stop: null,
      })),
    }),
  },
};

export function encode<Kind extends keyof Stored>(
  _kind: Kind,
  value: Stored[Kind],
): Prisma.InputJsonValue {
  return toJson(storable({ format: FORMAT, ...value }));
}

export function decode<Kind extends keyof Stored>(
  kind: Kind,
  json: Prisma.JsonValue,
): Stored[Kind] {
  // The first format had no number.
  const { format = 1, ...stored } = fromJson<{ format?: number }>(json);
  if (format > FORMAT) {
    throw new CoppiceError(
      'database_newer',
      'A newer release of Coppice has stored this plan. Upgrade Coppice.',
    );
  }
  let value: object | undefined = stored;
  for (let from = format; from < FORMAT; from++) value = UPGRADES[from]?.[kind](value as never);
  return value as Stored[Kind];
}
