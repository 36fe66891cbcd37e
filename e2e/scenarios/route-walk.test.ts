import { PERMISSIONS, ROLES, ROUTE_RULES } from '@coppice/core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { callRoute, ROUTES } from './support/routes';
import { useWorld } from './support/world';

const world = useWorld({ workers: 0 });
const tokens = {};
beforeAll(async () => {
  for (const role of ROLES) tokens[role] = (await world.person(role)).token;
});

async function statusOf(route, token?: string) {
  const response = await callRoute(world, route, token);
  await response.body?.cancel();
  return response.status;
}

const lowestRole = ({ rule }) => PERMISSIONS[rule][0];

test.each(ROUTES)('$name has a rule, and keeps to it', async (route) => {
  expect(route.rule, 'Give it a rule in ROUTE_RULES').toBeDefined();
  expect([await statusOf(route), await statusOf(route, 'wrong')]).toEqual([401, 401]);
  for (const [rank, role] of ROLES.entries()) {
    const isBelow = rank < ROLES.indexOf(lowestRole(route));
    const status = await statusOf(route, tokens[role]);
    expect(isBelow ? [403] : [200, 400, 404, 409], role).toContain(status);
  }
});

test('text that the database cannot hold is refused or mended, in any field', async () => {
  const failures = [];
  for (const route of ROUTES) {
    for (const field of route.fields) {
      const response = await callRoute(world, route, tokens.admin, { [field]: 'a\0' });
      await response.body?.cancel();
      if (response.status >= 500) failures.push(`${route.name} ${field}`);
    }
  }
  expect(failures).toEqual([]);
});

test('a route that has lost its rule is refused to everyone', async () => {
  const route = ROUTES.find(({ name }) => name === 'status');
  delete ROUTE_RULES.status;
  onTestFinished(() => Object.assign(ROUTE_RULES, { status: route.rule }));
  expect(await statusOf(route, tokens.admin)).toBe(403);
});

// The walk holds the server to the rules. This holds the rules to what the roles are said to mean.
test.each([
  ['admin', /^(users|webhooks|secrets)\./],
  ['admin', /^(projects|actors|settings|configuration|members)\.(?!list|get|export|watches)/],
  ['admin', /^(freeze\.(?!get)|reviews\.dismiss$|plans\.abandon$)/],
  ['reviewer', /^(plans\.(execute|apply|approve|reject)|reviews\.(requestChanges|withdraw))$/],
  ['author', /^threads\.(?!list)/],
  ['author', /^(plans\.(use|do|answer|cancel|resume|revert|rollback)|decisions\.correct)$/],
])('it takes the role %s to call %s', (role, names) => {
  const roles = ROUTES.filter(({ name }) => names.test(name)).map(lowestRole);
  expect(new Set(roles)).toEqual(new Set([role]));
});

test('a viewer changes nothing but their own account', () => {
  const open = ROUTES.filter((route) => route.method !== 'GET' && lowestRole(route) === 'viewer');
  expect(open.filter(({ rule }) => !rule.startsWith('own_'))).toEqual([]);
});

test('a route that is not for admins names a plan, decision or project as the server expects', () => {
  // Only inputs with exactly these names are confined to the projects that the caller sees.
  const unconfined = ROUTES.filter((route) => lowestRole(route) !== 'admin').flatMap((route) =>
    route.fields
      .filter((field) => /plan|decision|project/i.test(field))
      .filter((field) => !['plan', 'decision', 'project'].includes(field))
      .map((field) => `${route.name} ${field}`),
  );
  expect(unconfined).toEqual([]);
});
