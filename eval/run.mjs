// Scores an actor on the tasks in eval/tasks.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../bin/build.mjs';
import { agents, startCoppice } from './coppice.mjs';
import { render, summarise } from './report.mjs';

const USAGE = `Usage: npm run eval -- --actor NAME|FILE [options]

  --actor NAME|FILE   an actor of your running Coppice, PROVIDER/MODEL, or an actor file
  --compare           also run the model as one plain conversation, and print both
  --task NAME         only this task (repeatable)
  --calls N           model calls for each task (default 60)
  --timeout SECONDS   time for each task (default 600)
  --keep              keep the data folder, to read the plans afterwards
  --json              print JSON`;

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const options = {
    actor: { type: 'string' },
    task: { type: 'string', multiple: true },
    calls: { type: 'string', default: '60' },
    timeout: { type: 'string', default: '600' },
    compare: { type: 'boolean' },
    keep: { type: 'boolean' },
    json: { type: 'boolean' },
    help: { type: 'boolean' },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

/** The text of the actor's definition. A provider's model has none. */
async function sourceOf(actor) {
  const file = resolve(process.env.INIT_CWD ?? '.', actor);
  if (/\.(ya?ml|json)$/.test(actor) && !existsSync(file)) refuse(`There is no file ${file}.`);
  if (/\.(ya?ml|json)$/.test(actor)) return readFileSync(file, 'utf8');
  if (/^(anthropic|openai|google)\//.test(actor)) return undefined;
  return (await agents(['actor', 'show', actor])).source;
}

async function baselineFor(actor, source, folder) {
  const { loadConversation } = await import('./plain/load.mjs');
  const { PlainConversation, readModel } = await loadConversation(folder);
  return { PlainConversation, model: readModel(actor, source) };
}

async function evaluate(options) {
  await ensureBuilt(['cli', 'worker', 'web']);
  // These import packages, which a fresh clone has only now.
  const { loadTasks } = await import('./tasks.mjs');
  const { attempt } = await import('./attempt.mjs');
  const { defineGrader } = await import('./grader.mjs');
  const { attemptPlainly } = await import('./plain/attempt.mjs');
  const all = loadTasks();
  const tasks = [...new Set(options.task ?? all.map(({ name }) => name))].map(
    (wanted) =>
      all.find(({ name }) => name === wanted) ??
      refuse(`There is no task "${wanted}". Tasks: ${all.map(({ name }) => name).join(', ')}.`),
  );
  const source = await sourceOf(options.actor);

  const folder = mkdtempSync(join(tmpdir(), 'coppice-eval-'));
  let coppice;
  try {
    const baseline = options.compare && (await baselineFor(options.actor, source, folder));
    coppice = await startCoppice(folder);
    const actor = source ? (await coppice.create('actor', source)).name : options.actor;
    const limits = { actor, calls: Number(options.calls), seconds: Number(options.timeout) };
    await defineGrader(coppice);
    const [results, plain] = [[], []];
    for (const [at, task] of tasks.entries()) {
      const note = (how, result) => {
        console.error(
          `${at + 1}/${tasks.length} ${task.name}${how}: ${result.passed ? 'pass' : 'fail'}`,
        );
        return result;
      };
      results.push(note('', await attempt(coppice, task, limits)));
      // A conversation has no child plans.
      if (!baseline || task.children) continue;
      plain.push(note(', plain', await attemptPlainly(coppice, task, { ...limits, ...baseline })));
    }
    return summarise(actor, results, baseline && plain);
  } finally {
    await coppice?.stop();
    if (options.keep) console.error(`To read the plans: COPPICE_HOME=${folder}/home npm start`);
    else rmSync(folder, { recursive: true, force: true });
  }
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
if (!options.actor) refuse('Say which actor to score.');
for (const name of ['calls', 'timeout']) {
  if (!/^[1-9]\d{0,5}$/.test(options[name])) refuse(`--${name} must be a whole number above 0.`);
}
try {
  const summary = await evaluate(options);
  console.log(options.json ? JSON.stringify(summary, null, 2) : render(summary));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
