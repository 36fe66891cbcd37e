import { CoppiceError } from '@coppice/core';
import type { Command } from 'commander';
import { connect, ownerAddress, ownUrl } from '../client/api';
import { homeFolder } from '../home';
import type { UpOptions } from '../launcher/up';
import type { WorkerOptions } from '../launcher/worker';
import { type Context, EXIT } from './context';
import { notEmpty, wholeNumber } from './values';

// The launcher and the doctor are imported when they are used, so other commands start without them.

export function addServerCommands(program: Command, { api, output }: Context): void {
  const refuseJson = (): void => {
    if (output.isJson)
      throw new CoppiceError('usage', 'This command keeps running, so it has no --json.');
  };

  program
    .command('up')
    .description('run the database, the server and a worker until Ctrl-C')
    .option(
      '--port <n>',
      '0 for any (default: the first free one from 4270)',
      wholeNumber(0, 65_535),
    )
    .option('--host <host>', 'the address to listen on', notEmpty, '127.0.0.1')
    .option('--no-worker', 'start no worker')
    .option('--no-sample', 'do not make the sample project')
    .hook('preAction', refuseJson)
    .action(async (options: UpOptions) => (await import('../launcher/up')).up(options));

  program
    .command('worker')
    .description('run one more worker until Ctrl-C')
    .option('--port <n>', 'serve health probes and metrics there', wholeNumber(1, 65_535))
    .option('--host <host>', 'the address to serve them on (default: 127.0.0.1)', notEmpty)
    .hook('preAction', refuseJson)
    .action(async (options: WorkerOptions) =>
      (await import('../launcher/worker')).runWorker(options),
    );

  program
    .command('open')
    .description('print a one-time link that signs you in to the dashboard')
    .option('--owner', "sign in as this home's owner, whoever is logged in here")
    .action(async ({ owner }: { owner?: boolean }) => {
      const asking = owner ? connect(() => ownerAddress(homeFolder(), ownUrl(homeFolder()))) : api;
      output.result(await asking.signInLink(), ({ url }) => url);
    });

  program
    .command('doctor')
    .description('check this machine, the server and its workers')
    .action(async () => {
      const { examine, renderFindings } = await import('./doctor');
      const checks = await examine(api);
      const ok = checks.every(({ status }) => status !== 'failed');
      output.result({ ok, checks }, (shown) => renderFindings(shown.checks));
      process.exitCode = ok ? EXIT.ok : EXIT.failed;
    });
}
