// Sets how converted prices are rounded: set-rounding.js RULE
import { readFileSync, writeFileSync } from 'node:fs';

const RULES = {
  'nearest-cent': 'Math.round(cents)',
  'ninety-nine': 'Math.round(cents / 100) * 100 - 1',
  unrounded: 'cents',
};

const rule = RULES[process.argv[2]];
const source = readFileSync('src/rounding.js', 'utf8');
writeFileSync('src/rounding.js', source.replace(/return .*;/, `return ${rule};`));
console.log(`A converted price is now ${rule}.`);
