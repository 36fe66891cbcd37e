import {
  type Action,
  type ApiInputs,
  type Arguments,
  budgetOf,
  buildSpec,
  type Catalog,
  type IssueAddress,
  invariantSchema,
  namedInvariant,
  needsToRun,
  type Plan,
  type Project,
  type StartedPlan,
  snapshotChildActions,
} from '@coppice/core';
import {
  addWatch,
  appendAudit,
  deleteDefinition,
  findUnfinishedByKey,
  issueWatchId,
  loadCatalog,
  lockCatalog,
  type Transition,
  transact,
} from '@coppice/db';
import { authorizeAll } from '../access/change';
import { withBranches } from '../definitions/locations';
import type { Context } from '../routes/route';
import { storeAttachments } from './attachments';
import { budgetWarnings } from './budget-warnings';
import { checkoutWarnings } from './checkout-warnings';
import { personOf, viewPlan } from './move';

type UseInput = ApiInputs['plans']['use'];
type Options = Pick<UseInput, 'profile' | 'invariants' | 'budget_usd' | 'key' | 'attachments'>;
interface PlanParts {
  action: Action;
  project: Project;
  args?: Arguments;
  issue?: IssueAddress;
  /** What the request itself supplied, and so no definition's audit entry shows. */
  supplied?: object;
}

/**
 * Starts a plan in one transaction with whatever `gather` stores or deletes. The catalog's lock
 * also orders two starts with the same key, and two uses of a one-off action.
 */
export async function start(
  context: Context,
  options: Options & { directory?: string },
  gather: (catalog: Catalog, transition: Transition) => Promise<PlanParts>,
): Promise<StartedPlan> {
  const plan = await transact(context.store, null, async (transition): Promise<Plan> => {
    const {
      db,
      surroundings: { settings, now },
    } = transition;
    const catalog = await lockCatalog(db);
    const running =
      options.key && (await findUnfinishedByKey(db, options.key, context.caller.projects));
    if (running) return running;

    const { action, project, args = {}, issue, supplied } = await gather(catalog, transition);
    // The project was read before the lock, and may have been renamed or archived since.
    (await loadCatalog(db)).available('project', project.name);
    const profile = options.profile ?? action.automation_profile ?? project.automation_profile;
    const spec = buildSpec({
      action,
      arguments: args,
      project,
      actors: catalog.actorsFor(action, settings),
      profile: catalog.availableProfile(profile ?? settings['profile.default']),
      invariants: (options.invariants ?? []).map((text) => ({
        ...invariantSchema.parse(namedInvariant(text)),
        scope: 'plan',
      })),
    });
    authorizeAll(context.caller, needsToRun(spec.profile, project, settings));
    const usual = budgetOf(action, settings);
    const budget = { ...usual, usd: options.budget_usd ?? usual.usd };
    const childActions = snapshotChildActions(catalog, { createdAt: now, spec }, spec.actors);
    const started = await transition.start({
      spec: { ...spec, issue, childActions },
      budget,
      key: options.key,
      attachments: await storeAttachments(db, options.attachments),
      by: personOf(context),
    });
    if (issue)
      await addWatch(db, {
        id: issueWatchId(issue),
        kind: 'issue_link',
        planId: started.id,
        record: issue,
      });
    await appendAudit(db, context.caller, {
      event: 'plan.started',
      subject: started.id,
      project: project.name,
      summary: `Started: ${spec.title}`,
      after: {
        action: action.name,
        arguments: spec.arguments,
        profile: spec.profile.name,
        invariants: options.invariants,
        budget,
        ...supplied,
      },
    });
    return started;
  });
  // The default budget is no one's wish for this plan, and a local model has no price to warn of.
  const isChosen = (options.budget_usd ?? plan.spec.action.budget?.usd) !== undefined;
  const warnings = [
    ...(await checkoutWarnings(plan.spec.project, options.directory)),
    ...(isChosen ? await budgetWarnings(plan.spec.actors, plan.budget) : []),
  ];
  return { ...(await viewPlan(context, plan)), warnings };
}

export async function startFromAction(context: Context, input: UseInput): Promise<StartedPlan> {
  const project = await withBranches(
    (await loadCatalog(context.db)).get('project', input.project).body,
  );
  return start(context, input, async (catalog, { db }) => {
    const action = catalog.available('action', input.action);
    if (!action.reusable) {
      await deleteDefinition(db, 'action', action.name);
      await appendAudit(db, context.caller, {
        event: 'action.used_up',
        subject: action.name,
        summary: `Used up the action ${action.name}`,
        before: catalog.get('action', action.name).source,
      });
    }
    return { action, project, args: input.args };
  });
}
