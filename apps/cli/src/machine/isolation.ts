import type { WorkerView } from '@coppice/core';
import { BUBBLEWRAP, copiesOf, findContainerEngine, tryBubblewrap } from '@coppice/machine';

export type IsolationFacts = Pick<WorkerView, 'isolation_problem' | 'container_engine'>;

/** What a worker on this machine would report. */
export async function examineIsolation(): Promise<IsolationFacts> {
  const problem = await tryBubblewrap(copiesOf(BUBBLEWRAP)[0]);
  const engine = problem ? await findContainerEngine() : '';
  return {
    isolation_problem: problem,
    container_engine: typeof engine === 'string' ? null : engine.kind,
  };
}

export function adviseOnIsolation({ isolation_problem, container_engine }: IsolationFacts): string {
  const advice = container_engine
    ? `To run them in containers, with ${container_engine}, run: agents config set sandbox.isolation container`
    : 'Until that is mended, or podman or docker is installed, only the sample can run commands, and only until an author or a reviewer is added. To run them unconfined, run: agents config set sandbox.isolation none';
  return `Commands cannot be isolated: ${isolation_problem}. ${advice}`;
}
