import type { Command } from 'commander';
import { renderFreeze } from '../views/discussion';
import type { Context } from './context';

export function addFreezeCommands(program: Command, { api, output }: Context): void {
  const group = program.command('freeze').description('stop every Apply for a while');
  group
    .command('status')
    .description('say whether applies are frozen')
    .action(async () => output.result(await api.freeze.get(), renderFreeze));
  group
    .command('start')
    .description('hold every plan that is not already landing')
    .requiredOption('--reason <text>', 'shown on each plan that waits')
    .action(async ({ reason }: { reason: string }) =>
      output.result(await api.freeze.start({ reason }), renderFreeze),
    );
  group
    .command('lift')
    .description('let the plans that waited go on')
    .action(async () => output.result(await api.freeze.lift(), renderFreeze));
}
