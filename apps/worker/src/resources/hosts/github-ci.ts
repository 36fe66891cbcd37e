import type { FailedJob, HostCi } from './code-host';
import type { GitHubClient } from './github-client';
import { ifRefused, PAGE_SIZE as per_page } from './host-api';

// GitHub has three kinds of CI: check runs, the jobs of Actions, which are check runs too, and the older statuses.

interface Job extends FailedJob {
  outcome: 'running' | 'pending' | 'passed' | 'failed' | 'none';
}

const RUNNING_MS = 3_600_000;
const FAILED = ['failure', 'timed_out', 'startup_failure'];

function outcomeOf({
  status,
  conclusion,
}: {
  status: string | null;
  conclusion: string | null;
}): Job['outcome'] {
  if (status === 'queued' || status === 'in_progress') return 'running';
  if (status !== 'completed' || conclusion === 'action_required') return 'pending';
  if (FAILED.includes(conclusion ?? '')) return 'failed';
  return conclusion === 'success' ? 'passed' : 'none';
}

function readJobLog({ api, octokit, at }: GitHubClient, job_id: number): Promise<string> {
  return api.asking('give the log of a job', 'the permission "Actions: read"', () =>
    octokit
      .request('GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs', { ...at, job_id })
      .then(({ data }) => String(data), ifRefused([404, 410], '')),
  );
}

function readAnnotations(
  { api, octokit, at }: GitHubClient,
  check_run_id: number,
): Promise<string[]> {
  return api.asking('give the notes of a check', 'the permission "Checks: read"', async () => {
    const { data } = await octokit.request(
      'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations',
      { ...at, check_run_id, per_page },
    );
    return data.map((it) => `${it.path}:${it.start_line}: ${it.annotation_level}: ${it.message}`);
  });
}

async function listCheckRuns(client: GitHubClient, ref: string): Promise<Job[]> {
  const runs = await client.octokit.paginate('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', {
    ...client.at,
    ref,
    filter: 'latest',
    per_page,
  });
  return runs.map(({ id, name, html_url, app, output, ...run }) => ({
    id: `job ${id}`,
    name,
    url: html_url,
    outcome: outcomeOf(run),
    readLog: async () =>
      app?.slug === 'github-actions'
        ? readJobLog(client, Number(id))
        : [
            output.title,
            output.summary,
            output.text,
            ...(await readAnnotations(client, Number(id))),
          ]
            .filter(Boolean)
            .join('\n'),
  }));
}

async function listActionJobs(client: GitHubClient, head_sha: string): Promise<Job[]> {
  const { octokit, at } = client;
  const jobs = [];
  for (const run of await octokit.paginate('GET /repos/{owner}/{repo}/actions/runs', {
    ...at,
    head_sha,
    per_page,
  }))
    jobs.push(
      ...(await octokit.paginate('GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs', {
        ...at,
        run_id: Number(run.id),
        filter: 'latest',
        per_page,
      })),
    );
  return jobs.map((job) => ({
    id: `job ${job.id}`,
    name: job.name,
    url: job.html_url,
    outcome: outcomeOf(job),
    readLog: () => readJobLog(client, Number(job.id)),
  }));
}

/** A status does not say whether it runs, or waits for a person. */
function outcomeOfPending(updatedAt: string): Job['outcome'] {
  return Date.now() - Date.parse(updatedAt) < RUNNING_MS ? 'running' : 'pending';
}

async function listStatuses({ octokit, at }: GitHubClient, ref: string): Promise<Job[]> {
  const { data } = await octokit.request('GET /repos/{owner}/{repo}/commits/{ref}/status', {
    ...at,
    ref,
    per_page,
  });
  return data.statuses.map(({ id, context, state, description, target_url, updated_at }) => ({
    id: `status ${id}`,
    name: context,
    url: target_url,
    outcome:
      state === 'success'
        ? 'passed'
        : state === 'pending'
          ? outcomeOfPending(updated_at)
          : 'failed',
    readLog: async () => description ?? '',
  }));
}

export async function readCi(client: GitHubClient, commit: string): Promise<HostCi> {
  const { api } = client;
  const jobs = [
    // A fine-grained token may be refused the check runs of a private repository, and still be given its Actions.
    ...(await api.asking(
      'list the checks',
      'the permission "Checks: read" or "Actions: read"',
      async () =>
        (await api.unlessForbidden(`check runs of ${commit}`, () =>
          listCheckRuns(client, commit),
        )) ?? listActionJobs(client, commit),
    )),
    ...(await api.asking('list the statuses', 'the permission "Commit statuses: read"', () =>
      listStatuses(client, commit),
    )),
  ];
  const has = (wanted: Job['outcome']): boolean => jobs.some(({ outcome }) => outcome === wanted);
  const unfailed = has('running') || has('pending') ? 'pending' : has('passed') ? 'passed' : 'none';
  return {
    ci: has('failed') ? 'failed' : unfailed,
    isCiRunning: has('running'),
    failed: jobs.filter(({ outcome }) => outcome === 'failed'),
  };
}
