import { CoppiceError, locationVariable } from '@coppice/core';
import { loadCatalog, loadServerOrigin, loadSettings } from '@coppice/db';
import type { Machine } from '../job';
import { isolationProblem } from './bubblewrap';
import type { Surroundings } from './guest';

/** For a guest that has no work tree. It belongs to no one project, so all are hidden from it. */
export async function emptySurroundings({
  machine,
  signal,
}: {
  machine: Machine;
  signal: AbortSignal;
}): Promise<Surroundings> {
  const { db } = machine.store;
  const isolated = (await loadSettings(db))['sandbox.isolation'] !== 'none';
  const problem = isolated && (await isolationProblem());
  if (problem) {
    const message = `Programs cannot be isolated here: ${problem}.\nFix that, or let them run with your own rights ("agents config set sandbox.isolation none").`;
    throw new CoppiceError('no_isolation', message);
  }
  const resources = (await loadCatalog(db)).list('project').flatMap(({ body }) => body.resources);
  const databases = resources
    .filter(({ type }) => type === 'postgres')
    .map((it) => process.env[locationVariable(it) ?? ''] ?? it.location);
  const own = [...machine.servers, await loadServerOrigin(db), ...databases].filter(
    (url) => url !== undefined,
  );
  return {
    isolated,
    hidden: [machine.home, ...resources.map(({ location }) => location)],
    network: { open: false, listed: [], own },
    variables: {},
    signal,
  };
}
