import { expect, test } from 'vitest';
import { playbookProject, productForFile } from './fixtures';

const { product, scratch } = productForFile({ sample: false });

test('definitions are renamed, archived and restored, and their plan is in the costs', async () => {
  await playbookProject(product, scratch, 'shop', [{ key: 'a', run: 'echo 1 > a' }]);
  const { plan_id } = await product.json('plan', 'use', 'shop', 'shop', '--wait');

  const renamed = await product.agents('actor', 'rename', 'shop', 'script');
  expect(renamed.stderr).toMatch(/action +local\/shop +strategy_actor, execution_actor\n +plan/);
  expect(renamed.stdout).toContain('Renamed the actor to local/script.');
  expect(await product.json('project', 'rename', 'shop', 'store')).toMatchObject({
    name: 'local/store',
  });
  const archived = await product.agents('project', 'archive', 'store');
  expect(archived.stderr).toContain(plan_id.slice(-8));
  expect(archived.stdout).toBe('Project local/store is archived.');
  expect((await product.agents('project', 'list', '--archived')).stdout).toContain('archived');
  expect(await product.json('project', 'restore', 'store')).toMatchObject({ state: 'available' });

  expect((await product.agents('costs')).stdout).toMatch(
    /local\/store +\$0.00 +1 [\s\S]*local\/script/,
  );
  expect((await product.json('costs')).total.outcomes).toMatchObject({ open: 1 });
  const { stdout } = await product.agents('costs', '--csv');
  expect(stdout).toMatch(
    /^"week","project","actor","plans".*\r\n"[\d-]+","local\/store","local\/script","1"/,
  );
});
