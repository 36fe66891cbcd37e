import { sumUp } from './rounds.mjs';

const HEADINGS = ['Calls', 'Tokens in', 'Tokens out', 'Seconds', 'Cost'];
const ROUNDS = { first_run: 'First runs', correction: 'Corrections' };
const SIDES = { coppice: 'Coppice', plain: 'Plain conversation' };

function score(parts) {
  return { passed: parts.filter((it) => it.passed).length, tasks: parts.length, ...sumUp(parts) };
}

/** Only what both sides were given counts. A correction that one side never got to counts for neither. */
function compare(results, plain) {
  const pairs = plain.map((it) => [results.find(({ task }) => task === it.task), it]);
  const scores = Object.keys(ROUNDS).map((round) => {
    const both = pairs.filter((pair) => pair.every((result) => result[round]));
    const sides = Object.keys(SIDES).map((side, at) => [
      side,
      score(both.map((it) => it[at][round])),
    ]);
    return [round, Object.fromEntries(sides)];
  });
  return Object.fromEntries(scores);
}

/** `plain` has the results of the plain conversations, if there were any to be. */
export function summarise(actor, results, plain) {
  const summary = { actor, ...score(results), results };
  if (!plain) return summary;
  const baseline = { ...score(plain), results: plain };
  return { ...summary, plain: baseline, comparison: compare(results, plain) };
}

function figures({ model_calls, input_tokens, output_tokens, seconds, cost_usd }) {
  return [
    ...[model_calls, input_tokens, output_tokens, seconds].map((it) => it.toLocaleString('en')),
    cost_usd === null ? 'unknown' : `$${cost_usd.toFixed(3)}`,
  ];
}

/** In Markdown, which also reads well in a terminal. */
function table(labels, body) {
  const rows = [[...labels, ...HEADINGS], ...body];
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const pad = (cell, at) => cell[at < labels.length ? 'padEnd' : 'padStart'](widths[at]);
  const rule = widths.map((width) => '-'.repeat(width));
  return [rows[0], rule, ...body].map((row) => `| ${row.map(pad).join(' | ')} |`).join('\n');
}

function rate({ passed, tasks }) {
  return `${passed} of ${tasks} (${Math.round((100 * passed) / tasks)}%)`;
}

function renderSide(title, side) {
  const rounds = side.results.flatMap(({ task, first_run, correction }) => [
    { name: task, ...first_run },
    ...(correction ? [{ name: `${task}, corrected`, ...correction }] : []),
  ]);
  const rows = rounds.map((it) => [it.name, it.passed ? 'pass' : 'fail', ...figures(it)]);
  // A failure may quote an actor, whose text must not steer the terminal.
  const failures = rounds.flatMap(({ name, failure }) =>
    failure ? `- ${name}: ${failure.replace(/\p{Cc}/gu, ' ')}` : [],
  );
  return [
    `${title} passed ${rate(side)}.`,
    table(['Task', 'Result'], [...rows, ['All', `${side.passed}/${side.tasks}`, ...figures(side)]]),
    failures.join('\n'),
  ];
}

function renderComparison(comparison) {
  const rounds = Object.keys(ROUNDS).filter((round) => comparison[round].plain.tasks > 0);
  const rows = rounds.flatMap((round) =>
    Object.entries(comparison[round]).map(([side, it]) => [
      ROUNDS[round],
      SIDES[side],
      rate(it),
      ...figures(it),
    ]),
  );
  const ratios = rounds.flatMap((round) => {
    const { coppice, plain } = comparison[round];
    if (!coppice.cost_usd || !plain.cost_usd) return [];
    const times = (coppice.cost_usd / plain.cost_usd).toFixed(2);
    return `${ROUNDS[round]} cost ${times} times as much in Coppice as in a plain conversation.`;
  });
  return rounds.length > 0 ? [table(['Work', 'In', 'Passed'], rows), ratios.join('\n')] : [];
}

export function render(summary) {
  const { actor, plain, comparison } = summary;
  return [
    ...renderSide(plain ? `In Coppice, ${actor}` : actor, summary),
    ...(plain?.tasks ? renderSide('As a plain conversation, it', plain) : []),
    ...(comparison ? renderComparison(comparison) : []),
  ]
    .filter(Boolean)
    .join('\n\n');
}
