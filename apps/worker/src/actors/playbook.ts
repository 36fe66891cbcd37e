import { expandGlob, firstLine, inOrder } from '@coppice/core/base';
import { chooseDatabase } from '@coppice/core/content';
import type { Draft } from '@coppice/core/decisions';
import {
  type Arguments,
  DEFAULT_MAX_PARALLEL,
  fillArguments,
  type Playbook,
  type PlaybookChild,
  type PlaybookStep,
} from '@coppice/core/definitions';
import type { PlanSpec } from '@coppice/core/plan';

function inNeededOrder<Item extends { key: string; needs: string[] }>(
  items: readonly Item[],
): Item[] {
  const order = inOrder(new Map(items.map((item) => [item.key, item.needs])));
  return order.flatMap((key) => items.filter((item) => item.key === key));
}

function childChoice(
  action: string,
  given: Arguments,
  values: Arguments,
  writes?: string[],
): Pick<Draft, 'type' | 'chosen' | 'work'> {
  const filled = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === 'string' ? fillArguments(value, values) : value,
  ]);
  const shown = filled.map(
    ([name, value]) => ` ${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const work = { kind: 'child_action' as const, action, args: Object.fromEntries(filled), writes };
  return { type: 'subplan_spawn', chosen: action + shown.join(''), work };
}

function memberDrafts(group: PlaybookStep, values: Arguments, files: readonly string[]): Draft[] {
  const instancesOf = ({
    key,
    for_each,
    as = '',
  }: PlaybookChild): { key: string; own: Arguments }[] =>
    for_each
      ? expandGlob(fillArguments(for_each, values), files).map((path) => ({
          key: `${key}/${path}`,
          own: { [as]: path },
        }))
      : [{ key, own: {} }];
  const members = group.children ?? [];
  return inNeededOrder(members).flatMap((child) => {
    const needs = members.filter(({ key }) => child.needs.includes(key)).flatMap(instancesOf);
    return instancesOf(child).map(({ key, own }) => {
      const given = child.as ? { ...child.args, [child.as]: `{{${child.as}}}` } : child.args;
      const choice = childChoice(child.action, given, { ...values, ...own }, group.writes);
      return {
        ...choice,
        key,
        question: null,
        confidence: group.confidence,
        parent: group.key,
        needs: needs.map((it) => it.key),
      };
    });
  });
}

/** The decisions that a playbook stands for, each after those that it needs. */
export function playbookDrafts(
  playbook: Playbook,
  { arguments: values, project }: Pick<PlanSpec, 'arguments' | 'project'>,
  files: readonly string[],
): Draft[] {
  const fill = (prose?: string): string | null => (prose ? fillArguments(prose, values) : null);
  return inNeededOrder(playbook.steps).flatMap((step): Draft[] => {
    const { key, needs, confidence, reads, writes, options, choose = '' } = step;
    const common = {
      key,
      needs,
      confidence,
      question: fill(step.question),
      rationale: fill(step.rationale),
    };
    if (step.child)
      return [{ ...common, ...childChoice(step.child.action, step.child.args, values, writes) }];
    if (step.children) {
      const members = memberDrafts(step, values, files);
      const work = {
        kind: 'group' as const,
        max_parallel: step.max_parallel ?? DEFAULT_MAX_PARALLEL,
      };
      return [
        {
          ...common,
          type: 'subplan_parallel_spawn',
          chosen: `Child plans, up to ${work.max_parallel} at once`,
          work,
        },
        ...members,
      ];
    }
    const command = options?.[choose] ?? step.run ?? step.sql ?? '';
    const database = step.sql && chooseDatabase(project, step.resource).name;
    return [
      {
        ...common,
        type: 'strategy_choice',
        chosen: options ? choose : firstLine(command, 200),
        alternatives: Object.keys(options ?? {}).filter((option) => option !== choose),
        work: database
          ? { kind: 'command', command, database, reads: [] }
          : { kind: 'command', command, reads, writes },
      },
    ];
  });
}
