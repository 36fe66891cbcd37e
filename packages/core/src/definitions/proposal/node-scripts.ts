// Which of a package's scripts can serve as checks.

/** Each check, and the scripts that may do its job, the best first. A build comes before the tests that may need it. */
const CANDIDATES = {
  types: ['typecheck', 'type-check', 'check-types', 'check:types', 'test:types'],
  lint: ['lint'],
  build: ['build'],
  test: ['test', 'test:ci', 'test:run', 'test:once', 'test:unit'],
};

const PLACEHOLDER = /no test specified|^\s*(echo\b[^;&|]*|exit \d+|true)?\s*$/i;

/** Plain `vitest` and `react-scripts test` are not here: they run once where CI is set, as in the sandbox. */
const WATCHING = [
  /--watch(All)?(?![\w-]|[= ]false)/,
  /\b(tsc|mocha|ava|vitest|rollup|webpack)\b[^;&|]{0,500} -w\b/,
  /\b(nodemon|vitest (watch|dev)|cypress open)\b/,
  /\bng test\b(?![^;&|]{0,500}(--no-watch|--watch[= ]false))/,
];

const CALL = /\b(?:npm|pnpm|yarn|bun)(?: run(?:-script)?)?(?: --?[a-z-]+)* ([\w:.-]+)/g;

function isWatching(scripts: Map<string, string>, name: string): boolean {
  const reached = new Set([name]);
  for (const next of reached) {
    const command = scripts.get(next) ?? '';
    if (WATCHING.some((pattern) => pattern.test(command))) return true;
    for (const [, called = ''] of command.matchAll(CALL)) reached.add(called);
  }
  return false;
}

/** The script for each check that has one, and why any was passed over. */
export function chooseScripts(table: Record<string, unknown>): {
  chosen: [check: string, script: string][];
  notes: string[];
} {
  const scripts = new Map(
    Object.entries(table).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  );
  const chosen: [string, string][] = [];
  const notes: string[] = [];
  for (const [check, candidates] of Object.entries(CANDIDATES)) {
    for (const name of candidates.filter((it) => scripts.has(it))) {
      if (PLACEHOLDER.test(scripts.get(name) ?? '')) {
        notes.push(`The script "${name}" is left out, since it is only a placeholder.`);
      } else if (isWatching(scripts, name)) {
        notes.push(`The script "${name}" is left out, since it watches files and never ends.`);
      } else {
        chosen.push([check, name]);
        break;
      }
    }
  }
  return { chosen, notes };
}
