import { API_PREFIX, contract, ruleFor } from '@coppice/core';
import { serveApi } from '../../../apps/web/src/server/http';
import { ORIGIN } from './world';

function routesOf(node, path = []) {
  const { route, inputSchema } = node['~orpc'] ?? {};
  if (!route)
    return Object.entries(node).flatMap(([name, child]) => routesOf(child, [...path, name]));
  const fields = Object.keys(inputSchema?.shape ?? {});
  return [{ name: path.join('.'), rule: ruleFor(path), fields, ...route }];
}

/** Every route of the contract, so that a new one is tested with no change here. */
export const ROUTES = routesOf(contract);

/** Calls a route with just `input`, whatever else it may want. */
export function callRoute(world, { method, path }, token?: string, input = {}) {
  const filled = path.replace(/\{\+?(.+?)\}/g, (_, name) => input[name] ?? 'absent');
  const isRead = method === 'GET';
  const query = isRead ? `?${new URLSearchParams(input)}` : '';
  const request = new Request(ORIGIN + API_PREFIX + filled + query, {
    method,
    body: isRead ? undefined : JSON.stringify(input),
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  return serveApi(request, world.services);
}
