import { clip, listSome } from '@coppice/core/base';
import type { Workspace } from '../../workspace/workspace';
import type { Section } from './sections';

const ADVICE = {
  step: 'To add a dependency, edit the manifest and call run_setup, which updates the lockfile.',
  strategy: 'A step can add a dependency, if its "writes" have the manifest and the lockfile.',
};

/** What an actor should know of the project's setup, so that it neither installs again nor looks in vain. */
export function setupSection({ setup }: Workspace, reader: keyof typeof ADVICE | null): Section {
  if (!setup) return ['Setup', null];
  const outcome = setup.failure
    ? `It ${setup.failure}, so what it installs may be missing or old.`
    : setup.made.length > 0 && `It made ${listSome(setup.made, 8)}.`;
  const advice = reader && ADVICE[reader];
  return [
    'Setup',
    [
      `This has been run: ${clip(setup.command, 500)}`,
      [outcome, advice].filter(Boolean).join(' '),
    ].join('\n'),
  ];
}
