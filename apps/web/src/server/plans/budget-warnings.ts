import { type Actor, type Budget, count, type PlanActors, priceListKey } from '@coppice/core';

async function whyUncounted(actor: Actor): Promise<string | undefined> {
  if (actor.kind === 'acp') return `${actor.name} may report its cost late, or never`;
  if (actor.kind !== 'model' || actor.usd_per_million_tokens) return undefined;
  // Loaded late, since the list is large and few plans need it here.
  const { calcPrice } = await import('@pydantic/genai-prices');
  if (calcPrice({}, actor.model, priceListKey(actor))) return undefined;
  return `no price is known for ${actor.model} (give ${actor.name} its usd_per_million_tokens)`;
}

/** For a person who set a budget in dollars that may never be reached. */
export async function budgetWarnings(actors: PlanActors, budget: Budget): Promise<string[]> {
  const used: Actor[] = Object.values(actors).filter(Boolean);
  const causes = new Set(await Promise.all(used.map(whyUncounted)));
  return [...causes].flatMap((cause) =>
    cause
      ? `The budget of $${budget.usd} may not stop this plan: ${cause}. It still stops after ${count(budget.model_calls, 'model call')}.`
      : [],
  );
}
