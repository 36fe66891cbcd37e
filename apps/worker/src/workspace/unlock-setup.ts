// An install that must match the lockfile cannot add a dependency, so `run_setup` uses the one that updates it.

const UNLOCKED: [locked: RegExp, unlocked: string][] = [
  [/\bnpm (ci|clean-install)\b/g, 'npm install'],
  [/\b(pnpm\b[^;&|\n]*) --frozen-lockfile(?![\w=-])/g, '$1 --no-frozen-lockfile'],
  [/\b((?:yarn|bun)\b[^;&|\n]*) --frozen-lockfile(?![\w=-])/g, '$1'],
  [/\b(yarn\b[^;&|\n]*) --immutable(?![\w=-])/g, '$1 --no-immutable'],
  [/\b((?:uv sync|cargo (?:fetch|build))\b[^;&|\n]*) --(?:locked|frozen)(?![\w=-])/g, '$1'],
  [/\bpipenv (?:sync|install --deploy)\b/g, 'pipenv install'],
];

export function unlockSetup(command: string): string {
  return UNLOCKED.reduce((text, [locked, unlocked]) => text.replace(locked, unlocked), command);
}
