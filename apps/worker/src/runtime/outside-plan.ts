import { type ErrorView, errorView } from '@coppice/core/api';
import { CoppiceError, messageOf } from '@coppice/core/base';

/** Advice that makes sense only where there is a plan. */
const FOR_PLANS =
  /,? and (resume the|start a new) plan|, or resume the plan to ask again| Then start a new plan\.|, then resume the plan|\s*Resume the plan.*/g;

export function withoutPlanAdvice(message: string): string {
  return message.replace(FOR_PLANS, '');
}

/** A message names the keys of a file. A summary is read beside a form, whose labels differ. */
const LABELS: [key: RegExp, label: string][] = [
  [/Name a token in token_env/, 'Give it an access token'],
  [/Give the actor an api_key_env/, 'It has no API key, so give it one'],
  [/\bapi_key_env\b/g, 'API key variable'],
  [/\bbase_url\b/g, 'base URL'],
  [/\bprovider_options\b/g, 'further options'],
  [/\bcontext_window\b/g, 'context window'],
  [/\btoken_env\b/g, 'token variable'],
  [/under "env" and the files under "mounts"/, 'and the paths that the actor lists'],
];

/** An error of a test that a person asked for, where there is no plan to resume. */
export function describeOutsidePlan(thrown: unknown): ErrorView {
  const error =
    thrown instanceof CoppiceError ? thrown : new CoppiceError('internal', messageOf(thrown));
  const view = errorView(error.reworded(withoutPlanAdvice));
  const summary = LABELS.reduce((text, [key, label]) => text.replace(key, label), view.summary);
  return { ...view, summary };
}
