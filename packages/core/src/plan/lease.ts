/** Who holds a plan, and when a worker should next look at it. */
export interface Lease {
  /** While `worker` is set, this is when the lease ends. */
  dueAt: number | null;
  worker: string | null;
  /** Rises whenever the plan changes hands. Every write by a worker names it. */
  epoch: number;
  interrupted: boolean;
  /** What it is about to wait for may have happened since its worker looked. */
  nudged: boolean;
  /** Its place in the line of plans that are landing on one target. */
  turnAt: number | null;
}

/** The lease of a plan that nobody holds, and that is not due. */
export function idleLease(epoch: number): Lease {
  return { dueAt: null, worker: null, epoch, interrupted: false, nudged: false, turnAt: null };
}

export function isLeased({ lease }: { lease: Lease }, now: number): boolean {
  return lease.worker !== null && (lease.dueAt ?? 0) > now;
}

/** Crashes and retries in a row, with no work recorded between them. */
export interface Stalls {
  crashes: number;
  retries: number;
  /** The journal's length at the last of them. Anything recorded since is progress. */
  atSeq: number;
}

export function noStalls(): Stalls {
  return { crashes: 0, retries: 0, atSeq: 0 };
}
