import { toShellWord } from '../../base/terminal-wording';
import { type ManifestFolder, tableAt } from './folder';
import { findHosts, type Recipe } from './toolchain';

const REQUIREMENTS =
  /^(requirements([-_](dev|test|tests|testing))?|(dev|test)[-_]requirements|requirements\/(base|dev|test|tests))\.txt$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;
const PYTEST = /(^|["'\s])pytest(?!\w)/im;
const PYPI = ['pypi.org', 'files.pythonhosted.org'];

/** The first of a table's groups of dependencies that brings pytest. */
function findTestGroup(groups: Record<string, unknown>): string | undefined {
  const having = Object.keys(groups).filter((name) => PYTEST.test(JSON.stringify(groups[name])));
  return having.find((name) => /^test/.test(name)) ?? having[0];
}

/** `python` starts the environment's interpreter. */
function testsWith(python: string, folder: ManifestFolder, hasPytest: boolean): Recipe['checks'] {
  const [first] = folder.paths.filter((path) => TEST_FILE.test(path));
  if (first === undefined) return {};
  if (hasPytest) return { test: `${python} -m pytest` };
  if (folder.has('manage.py')) return { test: `${python} manage.py test` };
  // Discovery does not look inside a folder that is no package.
  const top = /^(tests?)\//.exec(first)?.[1];
  const start = top && !folder.has(`${top}/__init__.py`) ? ` -s ${top}` : '';
  return { test: `${python} -m unittest discover${start}` };
}

/** The flags that add pytest to what is installed anyway. */
function flagsForPytest(places: [flag: string, groups: Record<string, unknown>][]): string {
  for (const [flag, groups] of places) {
    const name = findTestGroup(groups);
    if (name) return ` ${flag} ${toShellWord(name)}`;
  }
  return '';
}

function uv(folder: ManifestFolder, manifest: unknown): Recipe {
  const isLocked = folder.has('uv.lock');
  const flags = flagsForPytest([
    ['--group', tableAt(manifest, 'dependency-groups')],
    ['--extra', tableAt(manifest, 'project', 'optional-dependencies')],
  ]).replace(/^ --group dev$/, '');
  const usual = [tableAt(manifest, 'project').dependencies, tableAt(manifest, 'tool', 'uv')];
  const hasPytest =
    flags !== '' || PYTEST.test(JSON.stringify([usual, tableAt(manifest, 'dependency-groups')]));
  const hosts = findHosts(folder.text('uv.lock'), /\b(?:registry|url|git) = "/);
  return {
    tool: 'uv',
    files: ['pyproject.toml', ...(isLocked ? ['uv.lock'] : [])],
    program: 'uv',
    setup: `uv sync${isLocked ? ' --locked' : ''}${flags}`,
    checks: testsWith('uv run --no-sync python', folder, hasPytest),
    hosts: hosts.length > 0 ? hosts : PYPI,
  };
}

function poetry(folder: ManifestFolder, manifest: unknown): Recipe {
  const settings = tableAt(manifest, 'tool', 'poetry');
  const optional = Object.entries(tableAt(settings, 'group')).filter(
    ([, group]) => tableAt(group).optional === true,
  );
  const flags = flagsForPytest([
    ['--with', Object.fromEntries(optional)],
    ['--extras', tableAt(manifest, 'project', 'optional-dependencies')],
    ['--extras', tableAt(settings, 'extras')],
  ]);
  const declared = [settings, tableAt(manifest, 'project'), tableAt(manifest, 'dependency-groups')];
  return {
    tool: 'Poetry',
    files: ['pyproject.toml', 'poetry.lock'].filter((name) => folder.has(name)),
    program: 'poetry',
    setup: `poetry install --no-interaction${flags}`,
    checks: testsWith('poetry run python', folder, PYTEST.test(JSON.stringify(declared))),
    hosts: [...PYPI, ...findHosts(JSON.stringify(settings.source ?? []), /"url":"/)],
  };
}

function pip(folder: ManifestFolder, manifest: unknown): Recipe | undefined {
  const lists = folder.paths.filter((path) => REQUIREMENTS.test(path));
  // A pyproject.toml may hold nothing but the settings of a linter.
  const isPackage = ['project', 'build-system'].some((key) => key in tableAt(manifest));
  const packages = ['setup.py', ...(isPackage ? ['pyproject.toml'] : [])].filter((name) =>
    folder.has(name),
  );
  if (lists.length + packages.length === 0) return undefined;

  const listed = lists.map((name) => folder.text(name).replace(/^ *#.*/gm, '')).join('\n');
  const extra = findTestGroup(tableAt(manifest, 'project', 'optional-dependencies'));
  const group = findTestGroup(tableAt(manifest, 'dependency-groups'));
  const isDeclared = extra !== undefined || PYTEST.test(listed);
  // It runs the tests of unittest too, but not Django's.
  const hasPytest = isDeclared || !folder.has('manage.py');
  const checks = testsWith('.venv/bin/python', folder, hasPytest);
  const ofGroup = group && !isDeclared && tableAt(manifest, 'dependency-groups')[group];
  const forTests = Array.isArray(ofGroup) ? ofGroup.filter((it) => typeof it === 'string') : [];
  const wanted = [
    ...lists.map((name) => `-r ${name}`),
    ...(packages.length > 0 ? [`-e ${toShellWord(extra ? `.[${extra}]` : '.')}`] : []),
    ...forTests.map(toShellWord),
    ...(checks.test && hasPytest && !isDeclared && forTests.length === 0 ? ['pytest'] : []),
  ];
  const own = findHosts(listed, /^(?:-i|--index-url)[ =]+/);
  return {
    tool: 'pip',
    files: [...packages, ...lists],
    program: 'python3',
    setup: `python3 -m venv .venv && .venv/bin/pip install ${wanted.join(' ')}`,
    checks,
    hosts: [...(own.length > 0 ? own : PYPI), ...findHosts(listed, /^|[ =]/)],
  };
}

export function python(folder: ManifestFolder): Recipe | undefined {
  const manifest = folder.data('pyproject.toml');
  const tools = tableAt(manifest, 'tool');
  const isUv = folder.has('uv.lock') || 'uv' in tools;
  const isPoetry = folder.has('poetry.lock') || 'poetry' in tools;
  if (!manifest || (!isUv && !isPoetry)) return pip(folder, manifest);

  const own = isUv ? uv(folder, manifest) : poetry(folder, manifest);
  // Poetry's older tables of dependencies mean nothing to pip's extras and groups.
  const instead =
    folder.lacks(own.program ?? '') && 'project' in tableAt(manifest) && pip(folder, manifest);
  if (!instead) return own;
  const note = `The worker has no ${own.tool}, so pip stands in for it. It does not read the lockfile.`;
  return { ...instead, notes: [note] };
}
