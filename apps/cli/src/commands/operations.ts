import { resolve } from 'node:path';
import { type ApiOutputs, count } from '@coppice/core';
import type { Command } from 'commander';
import { agents } from '../installation';
import { dotted, lines, paragraphs, table } from '../terminal/layout';
import { ago, shortId } from '../views/words';
import type { Context } from './context';
import { notEmpty } from './values';

function renderWorkers({ queue, due, workers }: ApiOutputs['workers']['list']): string {
  const rows = workers.map((worker) => [
    shortId(worker.worker_id),
    worker.host,
    worker.version,
    ago(worker.started_at),
    `${worker.running}/${worker.slots}`,
    worker.isolation_problem ? 'no' : 'yes',
    [...worker.providers, ...worker.programs].join(', '),
  ]);
  const held = workers.flatMap(({ worker_id, plans }) =>
    plans.map((it) => [shortId(it.plan_id), shortId(worker_id), it.phase, it.project, it.title]),
  );
  return paragraphs(
    table(
      ['Worker', 'Host', 'Version', 'Started', 'Slots', 'Isolates', 'Has'],
      rows,
      `No worker is running. Start one with: ${agents('worker')}`,
    ),
    table(['Plan', 'Worker', 'Phase', 'Project', 'Title'], held, ''),
    dotted(`Queue: ${queue}`, `${count(due, 'plan')} waiting to start`),
  );
}

export function addOperationCommands(program: Command, { api, output }: Context): void {
  program
    .command('workers')
    .description('list the live workers, and what each is running')
    .action(async () => output.result(await api.workers.list(), renderWorkers));

  program
    .command('backup')
    .description("write this home's database, or the outside one, to a file")
    .argument('<file>', 'the file to write', notEmpty)
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force = false }: { force?: boolean }) => {
      const { backUp } = await import('../launcher/backup');
      output.result(await backUp(resolve(file), force), (made) =>
        lines(
          `Backed up to ${made.file} (${(made.bytes / 1e6).toFixed(1)} MB).`,
          made.secret_key &&
            `Its secrets and webhooks are encrypted, and the key is not in it. Keep a copy of ${made.secret_key} elsewhere.`,
        ),
      );
    });

  program
    .command('restore')
    .description('load a backup into a new home, or an empty outside database')
    .argument('<file>', 'a file that "backup" wrote', notEmpty)
    .action(async (file: string) => {
      const { restore } = await import('../launcher/backup');
      output.result(await restore(resolve(file)), ({ plans, key_problem }) =>
        lines(
          `Restored ${count(plans, 'plan')}.`,
          key_problem,
          `Start Coppice with: ${agents('up')}`,
        ),
      );
    });
}
