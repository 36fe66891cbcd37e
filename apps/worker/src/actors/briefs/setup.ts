import { clip, listSome } from '@coppice/core/base';
import type { Workspace } from '../../workspace/workspace';
import type { Section } from './sections';

/** What an actor should know of the project's setup, so that it neither installs again nor looks in vain. */
export function setupSection({ setup }: Workspace, canRun: boolean): Section {
  if (!setup) return ['Setup', null];
  const outcome = setup.failure
    ? `It ${setup.failure}, so what it installs may be missing or old.`
    : setup.made.length > 0 && `It made ${listSome(setup.made, 8)}.`;
  const advice = canRun && 'After changing the dependencies, call run_setup.';
  return [
    'Setup',
    [
      `This has been run: ${clip(setup.command, 500)}`,
      [outcome, advice].filter(Boolean).join(' '),
    ].join('\n'),
  ];
}
