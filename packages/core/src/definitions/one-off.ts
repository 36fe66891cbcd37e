import { CoppiceError } from '../base/errors';
import type { NextAction } from '../base/next-actions';
import { commandFor } from '../base/terminal-wording';
import { firstLine } from '../base/text';
import type { Action } from './action';
import { actionSchema } from './action';
import { takesTasks } from './actor-kinds';
import type { Catalog } from './catalog';
import type { Check } from './safeguards';
import type { Settings } from './settings';

// The action behind a plan that starts from a sentence or an issue.

export const REQUEST_IS_DONE =
  'All of the request is carried out, nothing else is changed, and every check passes.';

export function chooseActor(
  named: string | undefined,
  catalog: Catalog,
  settings: Settings,
): string {
  const models = catalog
    .list('actor')
    .filter(({ body, archived }) => takesTasks(body) && !archived);
  const name =
    named ?? settings['actor.default'] ?? (models.length === 1 ? models[0]?.body.name : undefined);
  if (name) return name;
  const summary = 'Say which model or agent does the work';
  const action: NextAction = { do: 'set_setting', key: 'actor.default', when: 'To have a default' };
  throw new CoppiceError('invalid', {
    message: `${summary}: add --actor anthropic/MODEL (or openai/MODEL, google/MODEL, or the name of an actor), or run: ${commandFor(action)}`,
    summary: `${summary}.`,
    next: [action],
  });
}

export function oneOffAction(
  intent: string,
  actor: string,
  { isReadOnly, checks }: { isReadOnly?: boolean; checks?: Check[] } = {},
): Action {
  return actionSchema.parse({
    name: 'one-off',
    short_description: firstLine(intent),
    long_description: intent,
    definition_of_done: isReadOnly
      ? 'The report answers the request in full, and names the files that it rests on.'
      : REQUEST_IS_DONE,
    strategy_actor: actor,
    execution_actor: actor,
    reusable: false,
    read_only: isReadOnly,
    checks,
  });
}
