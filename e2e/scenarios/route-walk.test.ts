import { API_PREFIX, contract, PERMISSIONS, ROLES, ruleFor } from '@coppice/core';
import { beforeAll, expect, test } from 'vitest';
import { serveApi } from '../../apps/web/src/server/http';
import { ORIGIN, useWorld } from './support/world';

const world = useWorld({ workers: 0 });
const tokens = {};
beforeAll(async () => {
  for (const role of ROLES) tokens[role] = (await world.person(role)).token;
});

function routesOf(node, path = []) {
  const route = node['~orpc']?.route;
  if (route) return [{ name: path.join('.'), rule: ruleFor(path), ...route }];
  return Object.entries(node).flatMap(([name, child]) => routesOf(child, [...path, name]));
}

async function statusOf({ method, path }, token?: string) {
  const url = ORIGIN + API_PREFIX + path.replace(/\{.+?\}/g, 'absent');
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await serveApi(new Request(url, { method, headers }), world.services);
  await response.body?.cancel();
  return response.status;
}

test.each(routesOf(contract))('$name has a rule, and keeps to it', async (route) => {
  expect(route.rule, 'Give it a rule in ROUTE_RULES').toBeDefined();
  expect([await statusOf(route), await statusOf(route, 'wrong')]).toEqual([401, 401]);
  const lowest = ROLES.indexOf(PERMISSIONS[route.rule][0]);
  for (const [rank, role] of ROLES.entries()) {
    const status = await statusOf(route, tokens[role]);
    expect(rank < lowest ? [403] : [200, 400, 404, 409], role).toContain(status);
  }
});
