const FIGURES = ['model_calls', 'input_tokens', 'output_tokens', 'seconds'];

export function summarise(actor, results) {
  const sum = (field) => results.reduce((total, result) => total + result[field], 0);
  return {
    actor,
    passed: sum('passed'),
    tasks: results.length,
    ...Object.fromEntries(FIGURES.map((field) => [field, sum(field)])),
    cost_usd: results.some(({ cost_usd }) => cost_usd === null) ? null : sum('cost_usd'),
    results,
  };
}

/** A Markdown table, which also reads well in a terminal. */
export function render(summary) {
  const { actor, passed, tasks, results } = summary;
  const figures = (row) => [
    ...FIGURES.map((field) => row[field].toLocaleString('en')),
    row.cost_usd === null ? 'unknown' : `$${row.cost_usd.toFixed(2)}`,
  ];
  const rows = [
    ['Task', 'Result', 'Calls', 'Tokens in', 'Tokens out', 'Seconds', 'Cost'],
    ...results.map((row) => [row.task, row.passed ? 'pass' : 'fail', ...figures(row)]),
    ['All', `${passed}/${tasks}`, ...figures(summary)],
  ];
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const pad = (cell, at) => (at < 2 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  return [
    `${actor} passed ${passed} of ${tasks} (${Math.round((100 * passed) / tasks)}%).`,
    '',
    ...rows.map((row) => `| ${row.map(pad).join(' | ')} |`),
    '',
    // A failure may quote an actor, whose text must not steer the terminal.
    ...results.flatMap(({ task, failure }) =>
      failure ? `- ${task}: ${failure.replace(/\p{Cc}/gu, ' ')}` : [],
    ),
  ]
    .join('\n')
    .trim();
}
