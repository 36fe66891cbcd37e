/** One call to a model: the body of the request, and what the model answered. */
export interface Exchange {
  body: { tools?: unknown[]; messages: unknown[] };
  reply: unknown;
}

/** What a character costs, in the proportions in which providers price tokens. */
const WEIGHTS = { cachedInput: 0.1, newInput: 1, output: 5 };

/** The parts of a request in the order that a provider's cache matches them. */
const partsOf = ({ body }: Exchange) =>
  [body.tools ?? [], ...body.messages].map((part) => JSON.stringify(part));

/** The cost of some calls, with a cache that holds every beginning of every call before each. */
export function weightedCost(calls: Exchange[], earlier: Exchange[] = []) {
  const cache = new Set<string>();
  const costs = [...earlier, ...calls].map((exchange) => {
    let cost = WEIGHTS.output * JSON.stringify(exchange.reply).length;
    let beginning = '';
    for (const part of partsOf(exchange)) {
      beginning += part;
      cost += part.length * (cache.has(beginning) ? WEIGHTS.cachedInput : WEIGHTS.newInput);
      cache.add(beginning);
    }
    return cost;
  });
  return Math.round(costs.slice(earlier.length).reduce((sum, cost) => sum + cost, 0));
}
