import {
  APPLY_HELD,
  actionSchema,
  buildSpec,
  Catalog,
  currentContent,
  decide,
  isReady,
  messagesFor,
  needsControls,
  needsHistory,
  projectSchema,
  settingsSchema,
  startPlan,
  sumUpRun,
  unheardMessages,
} from '../src';

const settings = settingsSchema.parse({});

function specFor(profile: string) {
  const model = 'anthropic/model';
  const action = actionSchema.parse({
    name: 'work',
    definition_of_done: 'Done',
    strategy_actor: model,
    execution_actor: model,
  });
  const resources = [{ name: 'app', type: 'git-checkout', location: '/repo', branch: 'main' }];
  const project = projectSchema.parse({
    name: 'shop',
    resources,
    checks: [{ name: 'tests', run: 'test' }],
  });
  const catalog = new Catalog([]);
  return buildSpec({
    action,
    project,
    arguments: {},
    invariants: [],
    actors: catalog.actorsFor(action),
    profile: catalog.profile(profile),
  });
}

export const named = (name: string) => ({ id: `id-of-${name}`, name });

export const said = (text: string, more = {}) => ({
  text,
  attachments: [],
  threads: [],
  paths: [],
  isUrgent: false,
  isApproved: true,
  ...more,
});

const toldIn = (plan, step: string | null) =>
  messagesFor(plan.messages, step).map(({ key }) => key);

export const stepDraft = (key: string, needs = []) => ({
  key,
  needs,
  type: 'strategy_choice',
  question: null,
  chosen: key,
  confidence: 0.9,
  work: { kind: 'instructions', instructions: key },
});

/** A tree of plans in memory, moved by `decide` just as the store moves one. */
export function simulate(profile = 'supervised', rules = undefined) {
  let ids = 0;
  const world = {
    now: 0,
    plans: new Map(),
    decisions: new Map(),
    checkpoints: [],
    history: [],
    runs: [],
    controls: { rules, freeze: null },
  };
  const surroundings = () => ({
    settings,
    now: world.now,
    newId: () => String(++ids).padStart(6, '0'),
  });

  function save(outcome) {
    const { plan } = outcome;
    world.history.push({ before: world.plans.get(plan.id), after: plan });
    world.plans.set(plan.id, plan);
    for (const decision of outcome.decisions) world.decisions.set(decision.decision_id, decision);
    world.checkpoints.push(...outcome.checkpoints);
    world.runs.push(...outcome.runs);
    outcome.spawned.forEach(save);
  }

  function attempt(id, command) {
    const plan = world.plans.get(id);
    const decisions = [...world.decisions.values()].filter(
      (it) => it.plan_id === id && (!it.superseded_by || needsHistory(plan, command)),
    );
    const controls = needsControls(plan, command) ? world.controls : undefined;
    const ruling = decide({ ...surroundings(), plan, decisions, controls }, command);
    if (!ruling.ok) return ruling.refusal;
    save(ruling.outcome);
    for (const { planId, command: next, required } of ruling.outcome.cascaded) {
      const refusal = attempt(planId, next);
      if (refusal && required) return refusal;
    }
    return undefined;
  }

  const start = startPlan(surroundings(), {
    spec: specFor(profile),
    by: named('author'),
    budget: { usd: 1, model_calls: 1 },
  });
  save(start);
  const rootId = start.plan.id;

  const simulation = {
    world,
    surroundings,
    save,
    plan: (id = rootId) => world.plans.get(id),
    inForce: (id = rootId) =>
      [...world.decisions.values()].filter((it) => it.plan_id === id && !it.superseded_by),
    /** Returns the refusal, if there is one. A refused command leaves nothing behind. */
    send(command, id = rootId) {
      const { plans, decisions, checkpoints, history } = world;
      const before = {
        plans: new Map(plans),
        decisions: new Map(decisions),
        checkpoints: [...checkpoints],
        history: [...history],
      };
      const refusal = attempt(id, command);
      if (refusal) Object.assign(world, before);
      return refusal;
    },
    person: (type: string, more = {}, id = rootId) =>
      simulation.send({ type, by: named('reviewer'), ...more }, id),
    claim: (id = rootId) => simulation.send({ type: 'claim', worker: 'worker', mayRun: true }, id),
    report: (type: string, more = {}, id = rootId) =>
      simulation.send({ type, epoch: simulation.plan(id).lease.epoch, ...more }, id),

    /** Does the next thing that a worker would do, and does it well. */
    work(id = rootId, { withChild = false } = {}) {
      const plan = simulation.plan(id);
      const report = (type, more?) => simulation.report(type, more, id);
      if (!plan.lease.worker) return simulation.claim(id);
      if (plan.phase === 'apply') {
        const intent = { resource: 'app' };
        if (plan.landing.intent)
          return report('landed', { result: { resource: 'app', status: 'landed' } });
        const refusal = report('intent_recorded', { intent });
        return refusal?.code === APPLY_HELD ? report('apply_held') : refusal;
      }
      if (plan.phase === 'execute') return execute(plan, report);
      if (!plan.content.base) return report('base_pinned', { revisions: { app: 'revision' } });
      if (!plan.strategy.request) return report('strategy_finished', { estimate: null });
      const child = {
        ...stepDraft('kid'),
        type: 'subplan_spawn',
        work: { kind: 'child_goal', goal: 'Kid', definition_of_done: 'Done' },
      };
      const wanted = [
        stepDraft('a'),
        stepDraft('b', ['a']),
        ...(withChild && plan.depth < 2 ? [child] : []),
      ];
      // Like a model, it does not offer a rejected decision again word for word.
      const rationale = `After ${plan.review.verdicts.filter(({ approved }) => !approved).length} rejections`;
      const drafts = wanted
        .filter(({ key }) => !simulation.inForce(id).some((it) => it.key === key))
        .map((draft) => ({ ...draft, rationale }));
      const context = { run: plan.strategy.request.run, step: null, hash: 'hash' };
      return drafts.length > 0
        ? report('decided', { drafts, context })
        : report('strategy_settled', { summary: 'A plan', heard: toldIn(plan, null) });
    },

    /** Works until the plan is where `isThere` wants it, approving at every gate on the way. */
    runUntil(isThere) {
      for (let moves = 0; !isThere(simulation.plan()); moves++) {
        const refusal = simulation.plan().status.waiting?.gate
          ? simulation.person('approve')
          : simulation.work();
        if (refusal || moves > 100) throw refusal ?? new Error('It never got there.');
      }
      return simulation;
    },
  };

  function followChild(plan, { key, status, child: link }, report) {
    const child = world.plans.get(link?.id);
    if (status === 'failed')
      return report('failed', { error: { code: 'child_failed', message: key } });
    if (status === 'pending') {
      const spec = child && child.status.state !== 'cancelled' ? undefined : plan.spec;
      return report('children_started', {
        launches: [{ key, spec, moved: plan.attempt % 2 === 0 }],
      });
    }
    if (child.status.state === 'applied' || child.status.waiting?.for === 'parent') {
      return report('child_merged', {
        key,
        hash: child.checks.checked.hash,
        changes: [],
        summary: key,
        confidence: 1,
        work: '',
        effect: null,
        uncertain: false,
      });
    }
    const hasFailed =
      !child.status.waiting && ['errored', 'cancelled', 'constrained'].includes(child.status.state);
    return hasFailed
      ? report('child_failed', { key })
      : report('parked', { waiting: { for: 'children', reason: key } });
  }

  function execute(plan, report) {
    const step = plan.steps.find(({ status }) => status !== 'done' && status !== 'kept');
    const hash = `changeset-${plan.steps.map(({ runs }) => runs)}`;
    if (!step && unheardMessages(plan.messages).length > 0) return report('messages_taken_up');
    if (!step) {
      const record = { command: 'test', output: '', failure: null, ms: 0 };
      return plan.checks.forHash === hash && plan.checks.results.length > 0
        ? report('execution_finished', { hash, files: 1, shares: { app: hash } })
        : report('check_ran', { hash, name: 'tests', required: true, record });
    }
    const stopped = plan.steps.filter(({ stop }) => stop).map((it) => it.key);
    if (step.stop) return report('steps_stopped', { keys: stopped });
    const { key } = step;
    if (key === 'kid') return followChild(plan, step, report);
    if (step.status !== 'pending' && !isReady(step))
      return report('step_finished', {
        key,
        summary: key,
        heard: toldIn(plan, key),
        sources: [],
        effect: null,
        result: sumUpRun(currentContent(plan), [], []),
      });
    return step.run
      ? report('steps_kept', { kept: [{ key, changes: [], uncertain: false }] })
      : report('step_started', { key, sources: [] });
  }

  return simulation;
}
