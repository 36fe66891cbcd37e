import type { DefinitionKind } from '../definitions/parse';

// How the dashboard and the CLI say what archiving and renaming do.

export const ARCHIVING_MEANS: Record<DefinitionKind, string> = {
  project:
    'No new plan starts on it, and its labelled issues are left alone. Its plans go on, and their pull requests are still followed.',
  actor:
    'No new plan starts with it, nor from an action or a labelled issue that names it. Plans that have it go on.',
  action:
    'No new plan starts from it, nor from a playbook that runs it as a child. Plans that have it go on.',
  profile:
    'No new plan starts with it: where a project or an action names it, people must choose another. Plans that have it, and profiles that extend it, go on.',
};

export const RENAMING_MEANS =
  'Everything in Coppice that refers to it gets the new name, and its plans go on. Change the name in your own files and scripts too.';
