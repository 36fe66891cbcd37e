import fc from 'fast-check';
import { expect, test } from 'vitest';
import { manifestsToRead, proposeCommands } from '../src';

type Files = Record<string, string | object>;

const utf8 = (text: string) => Buffer.from(text);

/** As a worker does it: only the files that are asked for are read. */
function propose(files: Files, { folder = '', save = utf8, ...machine } = {}) {
  const paths = Object.keys(files);
  const textOf = (it) => (typeof it === 'string' ? it : JSON.stringify(it, null, 2));
  const contents = new Map(
    manifestsToRead(paths, folder).map((path) => [path, save(textOf(files[path]))]),
  );
  return proposeCommands({ paths, contents, ...machine }, folder);
}

function commands(files: Files, how = {}) {
  const { setup, checks } = propose(files, how);
  return [setup, ...checks.map(({ run }) => run)];
}

const app = {
  dependencies: { a: '1' },
  scripts: { test: 'vitest', lint: 'eslint .', dev: 'vite' },
};
const tests = { 'tests/test_a.py': '' };
const project = '[project]\nname = "a"\n';
const VENV = 'python3 -m venv .venv && .venv/bin/pip install';

// biome-ignore format: a table
const REPOSITORIES: [name: string, files: Files, commands: (string | null)[]][] = [
  ['npm', { 'package.json': app, 'package-lock.json': {} }, ['npm ci', 'npm run lint', 'npm test']],
  ['npm with no lockfile', { 'package.json': app }, ['npm install', 'npm run lint', 'npm test']],
  ['npm with no dependencies', { 'package.json': { scripts: { test: 'node --test' } } }, [null, 'npm test']],
  ['pnpm', { 'package.json': app, 'pnpm-lock.yaml': '' }, ['pnpm install --frozen-lockfile', 'pnpm run lint', 'pnpm test']],
  ['Yarn 1', { 'package.json': app, 'yarn.lock': '# v1\n' }, ['yarn install --frozen-lockfile', 'yarn run lint', 'yarn test']],
  ['Yarn 4', { 'package.json': app, 'yarn.lock': '__metadata:\n  version: 8\n' }, ['yarn install --immutable', 'yarn run lint', 'yarn test']],
  ['Bun', { 'package.json': app, 'bun.lockb': '' }, ['bun install --frozen-lockfile', 'bun run lint', 'bun run test']],
  ['a named manager and a stray lockfile', { 'package.json': { ...app, packageManager: 'npm@10.1.0' }, 'yarn.lock': '' }, ['npm install', 'npm run lint', 'npm test']],
  ['uv', { ...tests, 'uv.lock': '', 'pyproject.toml': `${project}[dependency-groups]\ndev = ["pytest>=8"]\n` }, ['uv sync --locked', 'uv run --no-sync python -m pytest']],
  ['uv with an extra', { ...tests, 'uv.lock': '', 'pyproject.toml': `${project}[project.optional-dependencies]\ntest = ["pytest"]\n` }, ['uv sync --locked --extra test', 'uv run --no-sync python -m pytest']],
  ['uv with unittest', { ...tests, 'uv.lock': '', 'pyproject.toml': project }, ['uv sync --locked', 'uv run --no-sync python -m unittest discover -s tests']],
  ['Poetry', { ...tests, 'pyproject.toml': '[tool.poetry.group.test]\noptional = true\n[tool.poetry.group.test.dependencies]\npytest = "^8"\n' }, ['poetry install --no-interaction --with test', 'poetry run python -m pytest']],
  ['pip', { ...tests, 'requirements.txt': 'six\n', 'requirements-dev.txt': 'pytest==8\n' }, [`${VENV} -r requirements.txt -r requirements-dev.txt`, '.venv/bin/python -m pytest']],
  ['a Python package', { ...tests, 'pyproject.toml': project }, [`${VENV} -e . pytest`, '.venv/bin/python -m pytest']],
  ['Django', { 'manage.py': '', 'shop/tests.py': '', 'requirements.txt': 'django\n# pytest\n' }, [`${VENV} -r requirements.txt`, '.venv/bin/python manage.py test']],
  ['Go', { 'go.mod': 'module a\nrequire b v1.0.0\n', Makefile: 'test:\n\tgo test\n' }, ['go mod download', 'go vet ./...', 'go test ./...']],
  ['Cargo', { 'Cargo.toml': '[workspace]\n', 'Cargo.lock': '' }, ['cargo fetch --locked', 'cargo test --offline --workspace']],
  ['Maven', { 'pom.xml': '<project/>' }, ['mvn --batch-mode --quiet test -Dmaven.test.failure.ignore=true', 'mvn --batch-mode --offline test']],
  ['Gradle', { 'build.gradle.kts': '', gradlew: '' }, ['bash gradlew --no-daemon testClasses && (bash gradlew --no-daemon --continue test || true)', 'bash gradlew --no-daemon --offline test']],
  ['Make', { Makefile: 'lint := no\n.PHONY: test\ninstall:\n\tcp a /bin\nall check: a\n\t./a\n' }, [null, 'make check']],
  ['two parts', { 'the api/go.mod': 'module a\n', 'web/package.json': app, 'docs/package.json': app }, ['(cd web && npm install)', "cd 'the api' && go vet ./...", "cd 'the api' && go test ./...", 'cd web && npm run lint', 'cd web && npm test']],
  ['no manifest', { 'README.md': '' }, [null]],
];

const SAVES = [
  (text: string) => utf8(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
];

test.each(REPOSITORIES)('%s, however its files were saved', (_, files, expected) => {
  expect(commands(files)).toEqual(expected);
  for (const save of SAVES) expect(propose(files, { save })).toEqual(propose(files));
});

test.each([
  [{ test: 'echo "Error: no test specified" && exit 1' }, [], /placeholder/],
  [{ test: 'jest --watchAll' }, [], /never ends/],
  [{ test: 'ng test' }, [], /never ends/],
  [
    { test: 'npm run unit', unit: 'mocha -w', 'test:ci': 'mocha' },
    ['npm run test:ci'],
    /never ends/,
  ],
  [{ test: 'jest --watchAll=false -w 2' }, ['npm test'], /^$/],
  [{ test: 'echo start && npm test -w a', lint: 7 }, ['npm test'], /^$/],
])('of the scripts %j, only those that judge and end are checks', (scripts, runs, note) => {
  const { checks, notes } = propose({ 'package.json': { scripts } });
  expect(checks.map(({ run }) => run)).toEqual(runs);
  expect(notes.join()).toMatch(note);
});

test('a broken manifest is named, and the others still count', () => {
  const { checks, notes } = propose({
    'package.json': '{"scripts": {"test": "jest",}}',
    'pyproject.toml': '[project]\nname = \n',
    'go.mod': 'module a\n',
  });
  expect(checks.map(({ name }) => name)).toEqual(['vet', 'test']);
  expect(notes).toEqual([
    expect.stringMatching(/^package.json is not valid JSON/),
    expect.stringMatching(/^pyproject.toml is not valid TOML .* on line 2/),
  ]);
});

test("a package of a monorepo is installed from its workspace's lockfile", () => {
  const files = { 'package.json': {}, 'pnpm-lock.yaml': '', 'apps/web/package.json': app };
  const how = { folder: 'apps/web' };
  expect(commands(files, how)[0]).toBe('npm install');
  expect(commands({ ...files, 'pnpm-workspace.yaml': '' }, how)[0]).toMatch(/^pnpm install --fr/);
});

test('a program that the worker lacks is fetched, stood in for, or named', () => {
  const lacking = ['pnpm', 'uv', 'cargo'];
  const { setup, checks, notes } = propose(
    {
      ...tests,
      'package.json': app,
      'pnpm-lock.yaml': '',
      'uv.lock': '',
      'pyproject.toml': project,
      'Cargo.toml': '',
    },
    { lacking },
  );
  expect(setup).toBe(
    `corepack pnpm install --frozen-lockfile && ${VENV} -e . pytest && cargo fetch`,
  );
  expect(checks.map(({ name }) => name)).toEqual([
    'lint',
    'test (pnpm)',
    'test (pip)',
    'test (Cargo)',
  ]);
  expect(notes.join('\n')).toMatch(/no uv, so pip stands in[\s\S]*no cargo on its PATH/);
});

test('the hosts are those that the files name, with no password', () => {
  const { hosts } = propose({
    'package.json': app,
    '.npmrc': 'registry=https://me:hunter2@npm.corp.test/\n',
    'package-lock.json': {
      a: { resolved: 'git+https://git.corp.test/a', funding: 'https://no.test' },
    },
    'requirements.txt': '--index-url https://pypi.corp.test/simple\n# https://no.test\n',
    'pom.xml':
      '<url>https://no.test</url><repositories><url>https://mvn.corp.test</url></repositories>',
  });
  expect(hosts.join(' ')).toBe(
    'git.corp.test mvn.corp.test npm.corp.test pypi.corp.test repo.maven.apache.org',
  );
});

test('whatever the manifests hold, there is a proposal whose checks have names of their own', () => {
  const names = [...new Set(REPOSITORIES.flatMap(([, files]) => Object.keys(files)))];
  const real = REPOSITORIES.flatMap(([, files]) => Object.values(files));
  const odd = fc.dictionary(
    fc.constantFrom('scripts', 'dependencies', 'packageManager', 'workspaces'),
    fc.jsonValue(),
  );
  const content = fc.oneof(fc.constantFrom(...real), fc.string(), fc.json(), odd);
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), content), (files) => {
      const { checks, notes } = propose(files);
      expect(new Set(checks.map(({ name }) => name)).size).toBe(checks.length);
      expect(checks.length + notes.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
