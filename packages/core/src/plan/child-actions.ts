import { CoppiceError } from '../base/errors';
import type { Action } from '../definitions/action';
import type { PlanActors } from '../definitions/actor';
import type { Catalog } from '../definitions/catalog';
import { qualify } from '../definitions/names';
import { listChildActions } from '../definitions/references';

// A child plan starts with its action as that is defined then. Archiving or renaming it stops no plan.

export interface ChildAction {
  action: Action;
  actors: PlanActors;
}

/** By the names that a plan's playbooks gave them when it started. */
export type ChildActions = Record<string, ChildAction>;

interface Parent {
  createdAt: number;
  spec: { childActions?: ChildActions };
}

/** `isChosen` says that the parent has a step with this action already. */
export function findChildAction(
  catalog: Catalog,
  parent: Parent,
  written: string,
  isChosen: boolean,
): ChildAction {
  const name = qualify(written);
  const present = catalog.presentName('action', name, parent.createdAt);
  // A rebuild knows a child by the name that its step has for the action.
  const named = ({ action, actors }: ChildAction): ChildAction => ({
    action: { ...action, name },
    actors,
  });
  try {
    return named(catalog.childAction(present));
  } catch (error) {
    const snapshot = parent.spec.childActions?.[name];
    if (snapshot) return snapshot;
    if (!isChosen) throw error;
    return named(catalog.withNothingArchived().childAction(present));
  }
}

/** The actions that a strategy's playbook names, and those below them. One that cannot be used is left to Strategize. */
export function snapshotChildActions(
  catalog: Catalog,
  parent: Parent,
  { strategy }: PlanActors,
): ChildActions | undefined {
  const found: ChildActions = {};
  const names = new Set(listChildActions(strategy).map(({ name }) => name));
  for (const name of names) {
    try {
      const child = findChildAction(catalog, parent, name, false);
      found[name] = child;
      for (const below of listChildActions(child.actors.strategy)) names.add(below.name);
    } catch (error) {
      if (!(error instanceof CoppiceError)) throw error;
    }
  }
  return names.size > 0 ? found : undefined;
}
