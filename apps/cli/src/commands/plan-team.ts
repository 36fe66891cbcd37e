import { CoppiceError } from '@coppice/core';
import type { Command } from 'commander';
import { renderTeam } from '../views/discussion';
import type { Context } from './context';
import { planCommand } from './values';
import { moveCommand, showPlan, type WaitOptions } from './waiting';

type ReasonOptions = WaitOptions & { reason: string };

export function addTeamReviewCommands(plans: Command, context: Context): void {
  const { api, output } = context;

  planCommand(
    plans,
    'request-review',
    'ask people for a review; with nobody, list who can give one',
  )
    .argument('[person...]', 'a handle, an address or a name')
    .option('--note <text>', 'what they should look at')
    .option('--remove', 'take the request back')
    .action(
      async (plan: string, people: string[], options: { note?: string; remove?: boolean }) => {
        const { note, remove } = options;
        if (people.length === 0 && (note || remove)) {
          throw new CoppiceError('usage', 'Name at least one person after the plan.');
        }
        if (remove) for (const person of people) await api.reviews.unrequest({ plan, person });
        else if (people.length > 0) await api.reviews.request({ plan, people, note });
        output.result(await api.reviews.team({ plan }), renderTeam);
      },
    );

  moveCommand(plans, 'request-changes', 'block Apply until you approve or withdraw')
    .requiredOption('--reason <text>', 'what should change; the agent is not told')
    .action(async (plan: string, options: ReasonOptions) =>
      showPlan(
        context,
        await api.reviews.requestChanges({ plan, reason: options.reason }),
        options,
      ),
    );

  moveCommand(plans, 'withdraw', 'withdraw your request for changes').action(
    async (plan: string, options: WaitOptions) =>
      showPlan(context, await api.reviews.withdraw({ plan }), options),
  );

  moveCommand(plans, 'dismiss', "as an admin, end someone's request for changes")
    .argument('<person>', 'a handle, an address or a name')
    .requiredOption('--reason <text>', 'why, for the audit')
    .action(async (plan: string, person: string, options: ReasonOptions) =>
      showPlan(
        context,
        await api.reviews.dismiss({ plan, person, reason: options.reason }),
        options,
      ),
    );
}
