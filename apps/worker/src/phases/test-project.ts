import { commandsToTest, type TestProgress } from '@coppice/core/api';
import { clip } from '@coppice/core/base';
import type { CommandRecord } from '@coppice/core/plan';
import { endSideJob, loadBlobs, loadSettings, saveSideJobResult } from '@coppice/db';
import { type LiveSink, LiveText } from '../isolation/live-text';
import { inTurn } from '../process/turns';
import { takeSandboxFor } from './plan-sandbox';
import type { ProjectWork } from './side-work';

const SAVE_MS = 400;
const MAX_OUTPUT = 20_000;

const UNTIMED = { output: '', failure: null, duration_ms: null };

function toProgress(record: CommandRecord | undefined): TestProgress[number] {
  if (!record) return { ...UNTIMED, state: 'reused' };
  const { output, failure, ms } = record;
  const state = failure ? 'failed' : 'passed';
  return { state, output: clip(output, MAX_OUTPUT), failure, duration_ms: ms };
}

/** Runs a project's setup and checks on its base, as a plan would. The first plan reuses that setup. */
export async function testProject(work: ProjectWork): Promise<void> {
  const { machine, job, project, resources, view, signal } = work;
  const { db } = machine.store;
  const ended: TestProgress = [];
  let printing: LiveText | undefined;
  const live: LiveSink = {
    open(_kind, _title, secrets) {
      const text = new LiveText(secrets);
      printing = text;
      return { write: (chunk) => text.add(chunk), retitle() {}, close() {} };
    },
  };
  const saveProgress = (): Promise<void> => {
    const output = printing?.look().text ?? '';
    const progress: TestProgress = [...ended, { ...UNTIMED, state: 'running', output }];
    // The renewal of the lease finds out if the job has been taken away.
    return inTurn(job.id, () => saveSideJobResult(db, job, { progress })).catch(() => undefined);
  };

  const spec = { project, network: project.network, arguments: {} };
  const sandbox = await takeSandboxFor(
    machine,
    { spec, rootId: job.id, attempt: 1 },
    await loadSettings(db),
    resources,
    { signal, live, shownChanges: () => [], ownChanges: () => [] },
  );
  const saving = setInterval(saveProgress, SAVE_MS);
  try {
    await sandbox.tree.reset(view, [], (hashes) => loadBlobs(db, hashes));
    const { ran, failed } = await sandbox.setUp({ insist: true });
    for (const { kind, run } of commandsToTest(project)) {
      printing = undefined;
      ended.push(toProgress(kind === 'setup' ? ran : await sandbox.runAndDiscard(run)));
      if (failed) break;
    }
  } finally {
    clearInterval(saving);
    await sandbox.close();
    await machine.pool.giveBack(sandbox.tree);
    await machine.templates.release(job.id);
  }
  await inTurn(job.id, () => endSideJob(db, job, { result: { progress: ended } }));
}
