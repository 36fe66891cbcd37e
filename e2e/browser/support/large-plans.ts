import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site';

/** Ten children to a parent, each with text of a usual length and a need of its elder sibling. */
const GROW_TREE = `
  INSERT INTO decisions (decision_id, plan_id, parent_decision_id, sequence_number, decision_type,
    question, chosen_option, alternatives_considered, confidence_score, rationale,
    context_snapshot, created_at, key, needs, origin)
  SELECT 'SEEDED' || lpad(n::text, 20, '0'), root.plan_id,
    CASE WHEN n <= 10 THEN root.decision_id ELSE 'SEEDED' || lpad(((n - 1) / 10)::text, 20, '0') END,
    1000 + n, 'strategy_choice', 'How should module ' || n || ' be migrated?',
    'Wrap it in an adapter and move its callers', '["Rewrite it", "Leave it"]', 0.7 + n % 30 / 100.0,
    'Its callers are few and tested, so an adapter keeps each change small enough to review.',
    root.context_snapshot, root.created_at, 'module-' || n,
    CASE WHEN n % 10 = 1 THEN '{}' ELSE ARRAY['module-' || (n - 1)] END, 'strategy'
  FROM decisions root, generate_series(1, $2::int) n
  WHERE root.plan_id = $1 AND root.key = 'prompt'`;

/** A real plan whose tree is then grown by SQL, since an actor would take minutes to record it. */
export async function planWithDecisions(site: Site, total: number) {
  const plan = await site.start('sample/rename', 'sample');
  const { decisions } = await site.api(`/plans/${plan.plan_id}/tree`);
  await site.sql(GROW_TREE, [plan.plan_id, total - decisions.length]);
  return plan;
}

/** A real plan that changes 20 lines, in 4 hunks, of each of `total` files of 200 lines. */
export async function planWithFiles(site: Site, total: number) {
  const project = await site.project({ checks: [] });
  const folder = (index: number) => join(project.location, `modules/part-${index % 25}`);
  for (let index = 0; index < total; index += 1) {
    const lines = Array.from({ length: 200 }, (_, line) => {
      const call = line % 50 >= 10 && line % 50 < 15 ? 'legacyLookup' : 'format';
      return `export const value${line} = ${call}('module ${index}', { retries: ${line} });\n`;
    });
    mkdirSync(folder(index), { recursive: true });
    writeFileSync(join(folder(index), `module-${index}.js`), lines.join(''));
  }
  await project.git('add', '.');
  await project.git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-mAdd');
  const action = await site.playbook(`migrate-${total}`, 'Replace legacyLookup', [
    { key: 'replace', run: "sed -i 's/legacyLookup/lookup/' modules/*/*.js" },
  ]);
  return site.executed(action, project.name);
}
