import { expect, test } from '../../e2e/browser/support/fixtures';
import { publishLatency, timed } from '../figures';

const PLANS = 100_000;
const idOf = (n: number) => `01${String(n).padStart(24, '0')}`;
const ID = "'01' || lpad(n::text, 24, '0')";

/** Copies of real plans: one in a hundred waits at its gate, one errored, and the rest are applied. */
const COPY_PLANS = `
  INSERT INTO plans SELECT copy.* FROM generate_series(1, ${PLANS}) n
  JOIN plans source ON source.plan_id = CASE n % 100 WHEN 0 THEN $1 WHEN 1 THEN $2 ELSE $3 END,
  json_populate_record(source, json_build_object(
    'plan_id', ${ID}, 'root_plan_id', ${ID}, 'title', 'Tidy module ' || n, 'project', 'local/project-' || n % 50,
    'actor', 'local/actor-' || n % 7, 'created_at', now() - (${PLANS} - n) * interval '5 minutes')) copy`;

const ADD_WORDS = `
  INSERT INTO plan_words SELECT plan_id, lower(concat_ws(' ', plan_id, action, title, progress ->> 'goal'))
  FROM plans ON CONFLICT DO NOTHING`;

const COPY_DECISIONS = `
  INSERT INTO decisions SELECT copy.* FROM generate_series(1, ${PLANS}) n, generate_series(0, 9) d,
  (SELECT * FROM decisions WHERE plan_id = $1 ORDER BY sequence_number DESC LIMIT 1) source,
  json_populate_record(ROW(source.*)::decisions, json_build_object(
    'decision_id', '01' || lpad((n * 10 + d)::text, 24, '0'), 'plan_id', ${ID}, 'sequence_number', d,
    'parent_decision_id', CASE WHEN d > 0 THEN '01' || lpad((n * 10)::text, 24, '0') END,
    'key', CASE d WHEN 0 THEN 'prompt' ELSE 'choice-' || d END)) copy`;

test('100,000 plans and 1,000,000 decisions', async ({ site }) => {
  const { name } = await site.project();
  const failing = await site.playbook('failing', 'Fail', [{ key: 'fail', run: 'false' }]);
  const sources = [
    await site.executed('sample/rename', name),
    await site.executed(failing, name),
    await site.start('sample/rename', name, { profile: 'full-auto' }),
  ].map(({ plan_id }) => plan_id);
  await site.sql(COPY_PLANS, sources);
  await site.sql(ADD_WORDS);
  // Every row refers to three others, and checking that a million times would take minutes.
  await site.sql(
    `SET session_replication_role = replica; ${COPY_DECISIONS.replace('$1', `'${sources[2]}'`)}`,
  );
  await site.sql('VACUUM ANALYZE');
  await site.sql('CHECKPOINT');
  const [{ decisions }] = await site.sql('SELECT count(*)::int AS decisions FROM decisions');
  expect(decisions).toBeGreaterThanOrEqual(1_000_000);

  const anyId = (round: number) => idOf(1 + ((round * 7919) % PLANS));
  const page = (id: string) =>
    ['', '/tree', '/diff', '/checkpoints', '/threads'].map((part) => `/plans/${id}${part}`);
  const requests = {
    'The plan list': () => ['/plans'],
    'A later page of one project': (round) => [
      `/plans?project=project-${round % 50}&cursor=${anyId(round)}`,
    ],
    'The plans that wait, run or failed': (round) => [
      `/plans?group=${['waiting', 'running', 'failed'][round % 3]}`,
    ],
    'A search of the list': (round) => [`/plans?search=module+${(round * 7919) % PLANS}`],
    "A plan page's five requests": (round) => page(anyId(round)),
  };
  for (const [measure, pathsFor] of Object.entries(requests)) {
    const samples = [];
    for (let round = 1; round <= 220; round++)
      samples.push(await timed(() => Promise.all(pathsFor(round).map((path) => site.api(path)))));
    publishLatency(
      `${measure}, with 100,000 plans and 1,000,000 decisions stored`,
      samples.slice(20),
      100,
    );
  }

  const quarter = new Date(Date.now() - 84 * 24 * 3600 * 1000).toISOString().slice(0, 10);
  for (const [period, path] of [
    ['12 weeks', `/costs?since=${quarter}`],
    ['all time', '/costs'],
  ]) {
    const samples = [];
    for (let round = 1; round <= 20; round++) samples.push(await timed(() => site.api(path)));
    publishLatency(`The costs of ${period}, with 100,000 plans stored`, samples);
  }
});
