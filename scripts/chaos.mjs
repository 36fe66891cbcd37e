// Runs the chaos stage of `npm test` at full size, with a new seed unless one is given.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

const USAGE = 'Usage: npm run chaos -- [--seed NUMBER] [--plans NUMBER] [--calm]';
/** Fewer would leave a kind of fault with no plan to hit. */
const FEWEST_PLANS = 16;

function variablesFromArguments() {
  const options = {
    seed: { type: 'string', default: String(randomInt(1_000_000)) },
    plans: { type: 'string', default: '200' },
    calm: { type: 'boolean' },
  };
  const { seed, plans, calm } = parseArgs({ options }).values;
  if (!/^\d{1,15}$/.test(seed)) throw new Error('--seed takes a whole number.');
  if (!/^\d{1,4}$/.test(plans) || Number(plans) < FEWEST_PLANS)
    throw new Error(`--plans takes a number from ${FEWEST_PLANS} to 9999.`);
  return { CHAOS_SEED: seed, CHAOS_PLANS: plans, CHAOS_CALM: calm ? 'yes' : '' };
}

try {
  Object.assign(process.env, variablesFromArguments());
} catch ({ message }) {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}
process.argv.splice(2, Number.POSITIVE_INFINITY, 'chaos');
await import('./test.mjs');
