import type { Command } from 'commander';
import { renderInbox } from '../views/discussion';
import type { Context } from './context';
import { notEmpty } from './values';

export function addInboxCommands(program: Command, { api, output }: Context): void {
  const group = program.command('inbox').description('mentions, replies and requests for you');
  group
    .command('list', { isDefault: true })
    .description('list what you have not read')
    .option('--all', 'also what you have read')
    .option('--cursor <cursor>', 'go on from an earlier page', notEmpty)
    .action(async ({ all, cursor }: { all?: boolean; cursor?: string }) =>
      output.result(await api.notifications.list({ unread: !all, cursor }), renderInbox),
    );
  for (const [verb, ids] of [
    ['read', '[id...]'],
    ['unread', '<id...>'],
  ] as const) {
    group
      .command(verb)
      .description(verb === 'read' ? 'mark these, or all, as read' : 'mark these as unread')
      .argument(ids, 'ids of notifications, or unique ends of them')
      .action(async (given: string[]) => {
        const input = { ids: given.length > 0 ? given : undefined, read: verb === 'read' };
        output.result(await api.notifications.mark(input), ({ unread }) => `${unread} unread.`);
      });
  }
}
