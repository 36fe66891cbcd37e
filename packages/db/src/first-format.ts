import type { Base } from '@coppice/core/content';
import type {
  Checked,
  CheckResult,
  ChildLink,
  Contributor,
  Estimate,
  LandingState,
  Lease,
  PendingReversion,
  Plan,
  PlanError,
  Rebuild,
  Review,
  Step,
  Strategy,
  StrategyRequest,
  UndoneRange,
  Version,
  Wait,
} from '@coppice/core/plan';

// How release 0.1.0 stored a plan's state: one flat object.

interface FirstStep
  extends Omit<
    Step,
    | 'run'
    | 'child'
    | 'reuse'
    | 'effect'
    | 'ignored'
    | 'isSentBack'
    | 'incomplete'
    | 'granted'
    | 'isAhead'
    | 'stop'
  > {
  run: string | null;
  child: (Omit<ChildLink, 'inherited'> & { brief: string }) | null;
}

/** What its plans and its saved versions had in common. */
interface FirstState extends Pick<Plan, 'goal' | 'invariants'> {
  base: Base | null;
  cuts: UndoneRange[];
  assignment: StrategyRequest | null;
  strategy: string | null;
  survey: Strategy['reads'];
  estimate: Estimate | null;
  checks: CheckResult[];
  checked: Checked | null;
}

interface FirstVersion extends FirstState, Pick<Version, 'phase' | 'state' | 'decisions'> {
  head: string | null;
  steps: FirstStep[];
}

interface FirstProgress
  extends FirstState,
    Omit<Review, 'contributors' | 'waivers' | 'commitMessage'>,
    LandingState,
    Pick<Plan, 'budget' | 'isolated'>,
    Pick<Lease, 'interrupted' | 'nudged'>,
    Pick<Rebuild, 'strict' | 'openCorrections'> {
  waiting: Wait | null;
  error: PlanError | null;
  steerers: Contributor[];
  setback: PendingReversion | null;
  checksFor: string | null;
  counts: Record<
    'reversions' | 'drifts' | 'fixRounds' | 'crashes' | 'retries' | 'stalledAt',
    number
  > & {
    drifting: boolean;
  };
}

function upgradeStrategy({ assignment, strategy, survey, estimate }: FirstState): Strategy {
  return { request: assignment, summary: strategy, reads: survey, estimate };
}

function upgradeChild({ brief, ...link }: NonNullable<FirstStep['child']>): ChildLink {
  return { ...link, inherited: brief };
}

function upgradeStep({ run, child, ...step }: FirstStep) {
  return {
    ...step,
    run: run ? { id: run, journal: run } : null,
    child: child && upgradeChild(child),
    reuse: step.status === 'kept' ? 'kept' : null,
    effect: null,
    ignored: [],
    isSentBack: false,
  };
}

/** Its steps are left out, since a migration moved them to their table. */
export function upgradeFirstProgress(old: FirstProgress) {
  const { goal, invariants, waiting, error, budget, isolated, counts } = old;
  return {
    goal,
    invariants,
    waiting,
    error,
    budget,
    isolated,
    content: { base: old.base, undone: old.cuts },
    strategy: upgradeStrategy(old),
    lease: { interrupted: old.interrupted, nudged: old.nudged },
    stalls: { crashes: counts.crashes, retries: counts.retries, atSeq: counts.stalledAt },
    review: {
      verdicts: old.verdicts,
      contributors: old.steerers,
      objections: old.objections,
      passed: old.passed,
    },
    rebuild: {
      strict: old.strict,
      isFreeDrift: counts.drifting,
      pendingReversion: old.setback,
      openCorrections: old.openCorrections,
    },
    reversions: { findings: counts.reversions, drift: counts.drifts },
    checks: {
      results: old.checks,
      forHash: old.checksFor,
      fixRounds: counts.fixRounds,
      checked: old.checked,
    },
    landing: { intent: old.intent, results: old.results },
  };
}

export function upgradeFirstVersion(old: FirstVersion) {
  const { goal, invariants, phase, state, decisions, checked } = old;
  return {
    goal,
    invariants,
    phase,
    state,
    decisions,
    content: { base: old.base, head: old.head, undone: old.cuts },
    strategy: upgradeStrategy(old),
    steps: old.steps.map(upgradeStep),
    checks: { results: old.checks, forHash: checked?.hash ?? null, fixRounds: 0, checked },
  };
}
