import {
  authorize,
  CoppiceError,
  isNestedTooDeep,
  MAX_NESTING,
  may,
  qualify,
  ruleFor,
} from '@coppice/core';
import { findDecision, findPlanId, loadCatalog } from '@coppice/db';
import type { Context } from '../routes/route';

/**
 * Every call passes here before its handler. Returns the input with any plan or decision named by
 * its whole id, so that a handler's own look-up cannot land in a project that is hidden.
 */
export async function admit(
  { db, caller }: Context,
  path: readonly string[],
  input: unknown,
): Promise<unknown> {
  const rule = ruleFor(path);
  if (!rule) throw new CoppiceError('forbidden', `The route ${path.join('.')} has no rule.`);
  authorize(caller, rule);
  if (isNestedTooDeep(input))
    throw new CoppiceError('invalid', `The request nests more than ${MAX_NESTING} levels deep.`);
  const { projects } = caller;
  if (projects === 'all' || typeof input !== 'object' || input === null) return input;

  const confined: Record<string, unknown> = { ...input };
  const { plan, decision, project } = confined;
  if (typeof plan === 'string') confined.plan = await findPlanId(db, plan, projects);
  if (typeof decision === 'string')
    confined.decision = (await findDecision(db, decision, projects)).decision_id;
  if (typeof project === 'string' && project && !may(caller, rule, qualify(project))) {
    // In the words used for a project that does not exist.
    (await loadCatalog(db)).within(projects).get('project', project);
  }
  return confined;
}
