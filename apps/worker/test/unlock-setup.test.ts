import { expect, test } from 'vitest';
import { unlockSetup } from '../src/workspace/unlock-setup';

test.each([
  ['npm ci --ignore-scripts && npm run build', 'npm install --ignore-scripts && npm run build'],
  ['pnpm install --frozen-lockfile', 'pnpm install --no-frozen-lockfile'],
  ['yarn install --frozen-lockfile', 'yarn install'],
  ['yarn --immutable --immutable-cache', 'yarn --no-immutable --immutable-cache'],
  ['uv sync --locked --all-extras', 'uv sync --all-extras'],
  ['cargo install --locked just; cargo fetch --locked', 'cargo install --locked just; cargo fetch'],
  ['npm cit; make --frozen', 'npm cit; make --frozen'],
])('run_setup may update the lockfile of: %s', (command, unlocked) => {
  expect(unlockSetup(command)).toBe(unlocked);
});
