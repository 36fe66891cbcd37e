import { setTimeout as pause } from 'node:timers/promises';
import {
  type ApiOutputs,
  type DeliveryView,
  firstLine,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
  type WebhookView,
} from '@coppice/core';
import { type Command, Option } from 'commander';
import { paragraphs, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { ago, nextSection, shortId } from '../views/words';
import { type Context, EXIT } from './context';
import { identifier, notEmpty, repeated } from './values';

const PING_WAIT_MS = 15_000;
const COLOURS = { delivered: style.green, failed: style.red, pending: style.yellow };

interface FieldOptions {
  url?: string;
  format?: WebhookView['format'];
  event?: string[];
  project?: string[];
  enable?: boolean;
  disable?: boolean;
}

function fieldsOf({ url, format, event, project, enable, disable }: FieldOptions) {
  const chosen = (given?: string[]) => (given?.includes('all') ? [] : given);
  const events = chosen(event) as WebhookView['events'] | undefined;
  return { url, format, events, projects: chosen(project), enabled: disable ? false : enable };
}

function withFields(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'the shape of the body').choices(WEBHOOK_FORMATS))
    .option(
      '--event <type>',
      `only this (repeatable), or "all": ${WEBHOOK_EVENTS.join(', ')}`,
      repeated,
    )
    .option('--project <name>', 'only this project (repeatable), or "all"', repeated);
}

function renderWebhooks(webhooks: WebhookView[]): string {
  const rows = webhooks.map(
    ({ name, url, format, events, projects, enabled, last_delivery: last }) => [
      enabled ? name : `${name} (paused)`,
      new URL(url).host,
      format,
      events.join(', ') || 'all',
      projects.join(', ') || 'all',
      last ? `${COLOURS[last.status](last.status)}, ${ago(last.created_at)}` : '',
    ],
  );
  return table(
    ['Name', 'Host', 'Format', 'Events', 'Projects', 'Last delivery'],
    rows,
    'No webhooks.',
  );
}

function renderSecret(webhook: ApiOutputs['webhooks']['create']): string {
  return paragraphs(
    renderWebhooks([webhook]),
    `Its signing secret is shown only now:\n${style.bold(webhook.secret)}`,
    nextSection(['Test it', `webhook ping ${webhook.name}`]),
  );
}

function renderDeliveries(deliveries: DeliveryView[]): string {
  const rows = deliveries.map(({ delivery_id, event, status, attempts, created_at }) => {
    const last = attempts.at(-1);
    return [
      shortId(delivery_id),
      event,
      COLOURS[status](status),
      String(attempts.length),
      ago(created_at),
      last ? `${last.status ?? ''} ${firstLine(last.detail, 70)}` : '',
    ];
  });
  return table(
    ['Delivery', 'Event', 'Status', 'Attempts', 'When', 'Response'],
    rows,
    'No deliveries.',
  );
}

async function ping({ api, output }: Context, name: string): Promise<void> {
  let delivery = await api.webhooks.ping({ name });
  const deadline = Date.now() + PING_WAIT_MS;
  while (delivery.status === 'pending' && Date.now() < deadline) {
    await pause(250);
    const { deliveries } = await api.webhooks.deliveries({ name });
    delivery = deliveries.find((it) => it.delivery_id === delivery.delivery_id) ?? delivery;
  }
  output.result(delivery, (shown) => renderDeliveries([shown]));
  if (delivery.status === 'pending') output.note('It is still queued. Is a worker running?');
  process.exitCode = { delivered: EXIT.ok, failed: EXIT.failed, pending: EXIT.timeout }[
    delivery.status
  ];
}

export function addWebhookCommands(program: Command, context: Context): void {
  const { api, output } = context;
  const group = program.command('webhook').description('send events to a chat or another service');
  const named = (verb: string, description: string): Command =>
    group.command(verb).description(description).argument('<name>', 'its name', identifier('name'));

  withFields(named('create', 'add a webhook, and print its signing secret'))
    .requiredOption('--url <url>', 'where events are posted')
    .action(async (name: string, options: FieldOptions & { url: string }) =>
      output.result(
        await api.webhooks.create({ ...fieldsOf(options), name, url: options.url }),
        renderSecret,
      ),
    );
  group
    .command('list')
    .description('list the webhooks')
    .action(async () =>
      output.result(await api.webhooks.list(), ({ webhooks }) => renderWebhooks(webhooks)),
    );
  withFields(named('update', 'change a webhook'))
    .option('--url <url>', 'where events are posted')
    .addOption(new Option('--enable', 'turn it on').conflicts('disable'))
    .option('--disable', 'pause it; events meanwhile are not kept')
    .action(async (name: string, options: FieldOptions) =>
      output.result(await api.webhooks.update({ ...fieldsOf(options), name }), (it) =>
        renderWebhooks([it]),
      ),
    );
  named('delete', 'delete a webhook and its log').action(async (name: string) =>
    output.result(await api.webhooks.remove({ name }), (it) => `Deleted the webhook ${it.name}.`),
  );
  named('rotate', 'replace the signing secret').action(async (name: string) =>
    output.result(await api.webhooks.rotate({ name }), renderSecret),
  );
  named('ping', 'send a test event, and wait for the response').action((name: string) =>
    ping(context, name),
  );
  named('deliveries', 'show the delivery log')
    .option('--cursor <cursor>', 'go on from an earlier page', notEmpty)
    .action(async (name: string, { cursor }: { cursor?: string }) =>
      output.result(
        await api.webhooks.deliveries({ name, cursor }),
        ({ deliveries, next_cursor }) =>
          paragraphs(
            renderDeliveries(deliveries),
            next_cursor && `There are more. Add: --cursor ${next_cursor}`,
          ),
      ),
    );
  named('redeliver', 'send a delivery again now')
    .argument('<delivery>', 'its id, or a unique end of it', identifier('delivery_id'))
    .action(async (name: string, delivery: string) =>
      output.result(await api.webhooks.redeliver({ name, delivery }), (it) =>
        renderDeliveries([it]),
      ),
    );
}
