import { FAULTS } from './faults';
import type { Run } from './run';
import { recordedReplies } from './verdicts';

const COUNTS = `
  SELECT count(*) FILTER (WHERE depth = 0) AS roots, count(*) FILTER (WHERE depth > 0) AS children,
    count(*) FILTER (WHERE depth = 0 AND state = 'applied') AS applied FROM plans`;
const EVENTS = `SELECT entry->>'type' AS type, count(*) FROM journal WHERE kind = 'event' GROUP BY 1`;

export async function reportOf(run: Run, seconds: number): Promise<string> {
  const { cases, fleet, reviewer, provider, strikes, options } = run;
  const [{ roots, children, applied }] = await fleet.query(COUNTS);
  const events = Object.fromEntries((await fleet.query(EVENTS)).map((it) => [it.type, it.count]));
  const [{ amended }] = await fleet.query(
    "SELECT count(*) AS amended FROM journal WHERE kind = 'start' AND entry->>'isAmended' = 'true'",
  );
  const countOf = (holds) => cases.filter(holds).length;
  const { gates, answers, resumes } = reviewer.counts;
  const faults = Object.keys(FAULTS).map((fault) => {
    const own = strikes.filter((it) => it.fault === fault);
    const hits = own.filter(({ hit }) => hit > 0).length;
    return [fault, `${own.length} times, ${hits} on live work`];
  });
  const rows = [
    ['seed', options.seed],
    ['time', `${seconds.toFixed(0)} s`],
    ['plans', `${roots} roots, ${children} children`],
    ['ends', `${applied} applied, ${countOf(({ order }) => order.withheld)} never approved`],
    ['reviews', `${gates} gates, ${answers} answers, ${countOf((it) => it.corrected)} corrections`],
    [
      'side by side',
      `${events.accepted ?? 0} steps ran early, ${amended} were amended; ${events.said ?? 0} messages, ${events.edited ?? 0} hand edits, ${events.tried ?? 0} variants`,
    ],
    [
      'model',
      `${provider.purchases.length} requests, ${(await recordedReplies(run)).length} replies recorded`,
    ],
    [
      'recovery',
      `${events.recovered ?? 0} takeovers, ${events.postponed ?? 0} retries, ${resumes} resumes`,
    ],
    ...(options.calm ? [] : faults),
  ];
  return rows.map(([name, value]) => `  ${String(name).padEnd(22)}${value}`).join('\n');
}
