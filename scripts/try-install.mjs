// Installs Coppice as its users do, outside the checkout, and runs the sample to a commit.
//   try-install.mjs [TRIAL]... [--tarball FILE] [--stages "lint unit"]
// The tarball is of the working tree, and the rest are of the last commit. It installs only into a
// scratch folder. Root runs each trial as itself and as an account that it makes, and removes.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt, ROOT } from '../bin/build.mjs';

/** What a machine may need to reach its registries. Nothing else is passed on. */
const INHERITED =
  /^(LANG|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(https?|no)_proxy|npm_config_registry)$/i;
const FIRST_RELEASE = '3236a51';
const POSTGRES_FOLDERS = ['/usr/lib/postgresql', '/usr/local/pgsql'];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { tarball: { type: 'string' }, stages: { type: 'string', default: '' } },
});
const isRoot = process.getuid() === 0;
const scratch = fs.mkdtempSync(join(tmpdir(), 'coppice-install-'));
const account = `coppice-try-${process.pid}`;
fs.chmodSync(scratch, 0o755);

function ordinaryUser() {
  if (!isRoot) return {};
  execFileSync('useradd', ['--no-create-home', '--no-log-init', '--user-group', account]);
  process.on('exit', () => execFileSync('userdel', ['--force', account], { stdio: 'ignore' }));
  const id = (flag) => Number(execFileSync('id', [flag, account]));
  return { uid: id('-u'), gid: id('-g') };
}

/** Someone with an empty home folder and a copy of the repository. `prefix` wraps their commands, and switches to their account. */
function newcomer(ids, prefix = []) {
  const home = fs.mkdtempSync(join(scratch, 'home-'));
  const repository = join(home, 'coppice.git');
  execFileSync('git', ['clone', '--quiet', '--bare', '--no-local', ROOT, repository]);
  if (ids.uid) execFileSync('chown', ['-R', `${ids.uid}:${ids.gid}`, home]);
  const folders = [
    join(home, 'npm/bin'),
    dirname(process.execPath),
    '/usr/local/bin:/usr/bin:/bin',
  ];
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const env = { ...Object.fromEntries(inherited), HOME: home, PATH: folders.join(delimiter) };
  const person = {
    home,
    repository,
    data: join(home, '.local/share/coppice'),
    cwd: home,
    start(...words) {
      const [command, ...args] = [...prefix, ...words];
      return spawn(command, args, {
        ...(prefix.length === 0 && ids),
        env,
        cwd: person.cwd,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
    },
    async run(...words) {
      const child = person.start(...words);
      const texts = [child.stdout, child.stderr].map(async (it) => (await it.toArray()).join(''));
      const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), ...texts]);
      if (status === 0 || status === 3) return stdout;
      throw new Error(`${words.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
    },
  };
  return person;
}

function ready(server) {
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (part) => {
        output += part;
        if (/Ready at[\s\S]*Ctrl-C/.test(output)) resolve(output);
      });
    }
    server.on('close', () => reject(new Error(`It ended before it was ready:\n${output}`)));
  });
}

function check(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

async function checkDashboard(url) {
  const page = await (await fetch(`${url}/sign-in`)).text();
  const style = /\/_next\/static\/[^"]+\.css/.exec(page)?.[0];
  check(style && (await fetch(url + style)).ok, 'The dashboard has no style sheet.');
}

/** Runs `work` while a server is up, and returns what the start printed. */
async function whileUp(person, up, work) {
  const server = person.start(...up, '--port', '0');
  const closed = once(server, 'close');
  const welcome = await ready(server);
  try {
    await checkDashboard(/Ready at (\S+)/.exec(welcome)[1]);
    await work();
    return welcome;
  } finally {
    process.kill(JSON.parse(fs.readFileSync(join(person.data, 'server.json'))).pid, 'SIGINT');
    await closed;
  }
}

async function movePlan(person, agents, ...words) {
  const flags = ['--wait', '--timeout=300', '--json'];
  return JSON.parse(await person.run(agents, 'plan', ...words, ...flags));
}

function startSample(person, agents, action) {
  return movePlan(person, agents, 'use', action, 'local/sample', '--profile=trusted');
}

async function land(person, agents, plan, ...flags) {
  const { results } = await movePlan(person, agents, 'apply', plan, ...flags);
  const head = await person.run('git', '-C', join(person.data, 'sample'), 'rev-parse', 'HEAD');
  check(results[0]?.commit === head.trim(), "The plan's commit is not the sample's head.");
}

function runSample(person, up, agents) {
  return whileUp(person, up, async () => {
    const { plan_id } = await startSample(person, agents, 'sample/rename');
    await land(person, agents, plan_id);
  });
}

/** Returns the path of the command. */
async function install(person, source, folder = 'npm') {
  await person.run('npm', 'install', '--global', `--prefix=${person.home}/${folder}`, source);
  return join(person.home, folder, 'bin/agents');
}

async function installAndRun(person, source) {
  await install(person, source);
  return runSample(person, ['agents', 'up'], 'agents');
}

function tarball() {
  const copy = join(scratch, 'coppice.tgz');
  if (fs.existsSync(copy)) return copy;
  const pack = () =>
    execFileSync(process.execPath, [join(ROOT, 'scripts/release.mjs'), scratch])
      .toString()
      .trim();
  fs.copyFileSync(options.tarball ?? pack(), copy);
  return copy;
}

async function fromTarball(ids) {
  const welcome = await installAndRun(newcomer(ids), tarball());
  check(!/Building|dependencies/.test(welcome), `A release must not build:\n${welcome}`);
}

async function fromGit(ids) {
  const person = newcomer(ids);
  const welcome = await installAndRun(person, `git+file://${person.repository}`);
  check(!welcome.includes('no lock file'), 'npm left the lock file out.');
}

/** The README's two commands, where the machine's PostgreSQL is hidden under empty folders. */
async function fromClone(ids) {
  const hidden = POSTGRES_FOLDERS.filter(fs.existsSync).flatMap((folder) => ['--tmpfs', folder]);
  await ensureBuilt(['cli']);
  const { obtainNamed } = await import('../apps/cli/dist/test-programs.js');
  const hide = [await obtainNamed('bubblewrap'), '--dev-bind', '/', '/', ...hidden, '--'];
  const become = ['setpriv', `--reuid=${ids.uid}`, `--regid=${ids.gid}`, '--clear-groups'];
  const person = newcomer(ids, ids.uid ? [...hide, ...become] : hide);
  await person.run('git', 'clone', '--quiet', person.repository, 'coppice');
  person.cwd = join(person.home, 'coppice');
  const welcome = await runSample(person, ['npm', 'start', '--'], 'bin/agents');
  check(welcome.includes('Installing PostgreSQL'), `PostgreSQL was not hidden:\n${welcome}`);
  const report = await person.run('npm', 'test', '--', ...(options.stages.match(/\S+/g) ?? []));
  console.log(`npm test: ${report.trim().split('\n').at(-1)}`);
}

/** The first release's commands that only read, about one of its plans. */
function readingCommands(plan) {
  const aboutPlan = ['status', 'tree', 'diff', 'log', 'checkpoints', 'children'];
  const listed = ['plan', 'project', 'actor', 'action', 'profile', 'invariant', 'config', 'user'];
  return [
    ...aboutPlan.map((verb) => ['plan', verb, plan]),
    ...listed.map((noun) => [noun, 'list']),
    ['plan', 'explain', `${plan}/rounding`],
    ['plan', 'blame', plan, 'PRICES.md'],
    ['plan', 'correct', `${plan}/rounding`, '--choose=ninety-nine', '--dry-run'],
    ['project', 'show', 'local/sample'],
    ['workers'],
    ['audit'],
    ['inbox'],
  ];
}

/** The first release leaves a plan waiting. This version opens that data folder, and the old command goes on with it. */
async function fromFirstRelease(ids) {
  const person = newcomer(ids);
  const old = await install(person, `git+file://${person.repository}#${FIRST_RELEASE}`, 'old');
  let waiting;
  await whileUp(person, [old, 'up'], async () => {
    waiting = await startSample(person, old, 'sample/expand');
  });
  await install(person, tarball());
  await whileUp(person, ['agents', 'up'], async () => {
    const plan = waiting.plan_id;
    const opened = JSON.parse(await person.run(old, 'plan', 'wait', plan, '--json'));
    check(opened.waiting.hash === waiting.waiting.hash, 'The gate has another hash.');
    for (const words of readingCommands(plan)) {
      const printed = await person.run(old, ...words);
      check(!/undefined|NaN|\[object /.test(printed), `${words.join(' ')} printed:\n${printed}`);
    }
    const choice = [`${plan}/rounding`, '--choose=ninety-nine'];
    const corrected = await movePlan(person, old, 'correct', ...choice);
    await land(person, old, plan, `--expect=${corrected.waiting.hash}`);
    const prices = fs.readFileSync(join(person.data, 'sample/PRICES.md'), 'utf8');
    check(prices.includes('11,99'), 'The correction did not land.');
    await land(person, old, (await startSample(person, old, 'sample/release')).plan_id);
  });
}

const TRIALS = {
  'tarball-root': fromTarball,
  'tarball-user': fromTarball,
  'git-root': fromGit,
  'git-user': fromGit,
  // Never as root, for whom a failure of conda would end in a change to the machine by apt.
  'clone-user': fromClone,
  'upgrade-user': fromFirstRelease,
};

process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
const names = positionals.length > 0 ? positionals : Object.keys(TRIALS);
if (!names.every((name) => Object.hasOwn(TRIALS, name))) {
  console.error(`The trials are: ${Object.keys(TRIALS).join(', ')}.`);
  process.exit(2);
}
const user = ordinaryUser();
for (const name of names) {
  if (name.endsWith('-root') && !isRoot) {
    console.log(`${name}: skipped, since it needs root`);
    continue;
  }
  const started = Date.now();
  try {
    await TRIALS[name](name.endsWith('-root') ? {} : user);
    console.log(`${name}: ok, ${Math.round((Date.now() - started) / 1000)} s`);
  } catch (error) {
    console.log(`${name}: FAILED\n${error.message}`);
    process.exitCode = 1;
  }
}
