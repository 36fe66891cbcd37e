import { hashOf } from '../base/hash';
import type { Project } from '../definitions/project';
import { checksOfProject, distinctChecks, setupCommand } from '../plan/spec';
import type { ErrorView } from './error-view';
import type { ProjectTest, TestedCommand } from './project-test-routes';

/** What a worker has seen of the commands of a test, in their order. */
export type TestProgress = Pick<TestedCommand, 'state' | 'output' | 'failure' | 'duration_ms'>[];

type Command = Pick<TestedCommand, 'kind' | 'name' | 'run' | 'required'>;

export function commandsToTest(project: Project): Command[] {
  const run = setupCommand(project);
  const setup: Command[] = run ? [{ kind: 'setup', name: 'setup', run, required: true }] : [];
  const checks = distinctChecks(checksOfProject(project));
  return [...setup, ...checks.map((check): Command => ({ kind: 'check', ...check }))];
}

/** A test holds while this stays the same. A check's name, and whether it is required, are no part of it. */
export function hashTested(project: Project): string {
  const { resources, secrets, network, image, limits, variables, mounts } = project;
  const places = resources.map(({ location, branch, folder }) => ({ location, branch, folder }));
  const commands = commandsToTest(project).map(({ kind, run }) => [kind, run]);
  return hashOf({ places, commands, secrets, network, image, limits, variables, mounts });
}

export function projectTestView(
  project: Project,
  job: { hasEnded: boolean; progress: TestProgress | null; error: ErrorView | null },
): ProjectTest {
  const { hasEnded, progress, error } = job;
  const commands = commandsToTest(project).map((command, at): TestedCommand => {
    const seen = progress?.[at] ?? {
      state: 'waiting',
      output: '',
      failure: null,
      duration_ms: null,
    };
    const isCutOff = hasEnded && ['waiting', 'running'].includes(seen.state);
    return { ...command, ...seen, state: isCutOff ? 'skipped' : seen.state };
  });
  if (!hasEnded) return { state: progress ? 'running' : 'queued', commands, error };
  const hasFailed = error || commands.some((it) => it.required && it.state === 'failed');
  return { state: hasFailed ? 'failed' : 'passed', commands, error };
}

export function isTestUnderWay(test: ProjectTest | null | undefined): boolean {
  return test?.state === 'queued' || test?.state === 'running';
}

const OFFLINE =
  /Network refused|ENOTFOUND|EAI_AGAIN|ENETUNREACH|network is unreachable|name resolution|resolve host|offline mode/i;

/** The likely way on from a command that failed, where its end gives one away. */
export function adviseOnFailure({ kind, failure, output }: TestedCommand): string {
  if (failure?.endsWith('status 127'))
    return 'A program is missing. Have setup install it, or install it where the worker runs.';
  if (!OFFLINE.test(output)) return '';
  return kind === 'setup'
    ? 'It could not reach a host. The worker needs a way to it, or a mirror.'
    : "It seems to need the network, which a check has only if the project allows it. Have setup download what it needs, or list the host in the project's network.";
}
