import { STATES, waitingSchema } from '@coppice/core';
import { type Db, listWorkers, loadBacklog, loadTotals } from '@coppice/db';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { log } from '../log';

// No label names a project, a plan or a person, so these tell no one of what they may not see.

async function installationMetrics(db: Db): Promise<Registry> {
  const [totals, backlog, workers] = await Promise.all([
    loadTotals(db),
    loadBacklog(db),
    listWorkers(db),
  ]);
  const registry = new Registry();
  const named = (name: string, help: string, ...labelNames: string[]) => ({
    name: `coppice_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const gauge = (...about: Parameters<typeof named>) => new Gauge(named(...about));
  const counter = (...about: Parameters<typeof named>) => new Counter(named(...about));

  const plans = gauge('plans', 'Plans, with children, by state', 'state');
  for (const state of STATES) plans.set({ state }, totals.states.get(state) ?? 0);
  const waiting = gauge('plans_waiting', 'Plans by what they wait for', 'for');
  for (const it of waitingSchema.shape.for.options)
    waiting.set({ for: it }, totals.waits.get(it) ?? 0);
  gauge('plans_due', 'Plans that are ready to run, and that no worker holds').set(backlog.due);
  gauge('oldest_due_seconds', 'How long the first due plan has waited').set(backlog.oldestSeconds);
  gauge('workers', 'Live workers').set(workers.length);
  gauge('webhook_deliveries_pending', 'Deliveries still to be made').set(totals.pendingDeliveries);
  gauge('database_bytes', 'Size of the database').set(totals.databaseBytes);

  const { modelCalls, inputTokens, outputTokens, costUsd } = totals.usage;
  counter('model_calls_total', 'Model calls').inc(modelCalls);
  counter('model_cost_usd_total', 'Cost of the calls whose price is known').inc(costUsd);
  const tokens = counter('model_tokens_total', 'Tokens', 'direction');
  tokens.inc({ direction: 'input' }, inputTokens);
  tokens.inc({ direction: 'output' }, outputTokens);
  return registry;
}

/** What this process has served, and what the database says of the whole installation. */
export class Metrics {
  private readonly own = new Registry();
  private isWatchingProcess = false;
  private readonly requestSeconds = new Histogram({
    name: 'coppice_http_request_duration_seconds',
    help: 'Time that the API took to answer',
    labelNames: ['route', 'status'] as const,
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.own],
  });

  constructor(private readonly db: Db) {}

  /** Starts timing a request. `route` is its name in the contract, which holds no id. */
  timeRequest(): (served: { route: string; status: number; account?: string }) => void {
    const stop = this.requestSeconds.startTimer();
    return ({ account, ...labels }) => {
      const ms = Math.round(stop(labels) * 1000);
      log.debug({ ...labels, account, ms }, 'Served a request');
    };
  }

  async response(): Promise<Response> {
    // Watching the event loop costs a little, so it waits until someone wants to know.
    if (!this.isWatchingProcess) collectDefaultMetrics({ register: this.own });
    this.isWatchingProcess = true;
    const all = Registry.merge([await installationMetrics(this.db), this.own]);
    const headers = { 'content-type': all.contentType, 'cache-control': 'no-store' };
    return new Response(await all.metrics(), { headers });
  }
}
