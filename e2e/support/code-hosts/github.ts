import type { components } from '@octokit/openapi-types';
import { mayWrite, Reply, type Some, TOKEN_OWNER } from './api';

type Schema<Name extends keyof components['schemas']> = Some<components['schemas'][Name]>;

const user = (login: string): Schema<'simple-user'> => ({ id: 1, login });
const outcome = ({ status }): Schema<'check-run'> & Schema<'job'> =>
  status === 'running'
    ? { status: 'in_progress', conclusion: null }
    : { status: 'completed', conclusion: status === 'passed' ? 'success' : 'failure' };
const listed = ({ url, number, head }): Schema<'pull-request-simple'> => ({
  html_url: url,
  number,
  head: { ref: head },
});
const issue = ({ url, number, title, body }): Schema<'issue'> => ({
  id: number,
  html_url: url,
  number,
  title,
  body,
});
const said = ({ id, by, body }): Schema<'issue-comment'> => ({ id, user: user(by), body });

const DUPLICATE = new Reply(422, {
  message: 'Validation Failed',
  errors: [{ resource: 'PullRequest', code: 'custom', message: 'A pull request already exists.' }],
});

export const github = {
  prefix: /^\/api\/v3\/repos\/([^/]+\/[^/]+)\/(.*)$/,
  unauthorized: {
    message: 'Bad credentials',
    documentation_url: 'https://docs.github.com/rest',
    status: '401',
  },
  routes: {
    'GET pulls': ({ repository, query }) =>
      repository.pulls
        .filter((pull) => query.get('state') === 'all' || !pull.closed)
        .filter((pull) => query.get('head') === `${repository.name.split('/')[0]}:${pull.head}`)
        .map(listed),
    'POST pulls': ({ repository, body: { title, body, head, base } }) =>
      repository.openPull({ title, body, head, base }, DUPLICATE, listed),
    'GET pulls/*': ({ repository }, number): Schema<'pull-request'> => {
      const pull = repository.pull(number);
      return (
        pull && {
          state: pull.closed ? 'closed' : 'open',
          merged: pull.merged === true,
          mergeable: pull.isComputing ? null : !pull.hasConflict(),
          head: { sha: pull.sha() },
          base: { ref: pull.base },
        }
      );
    },
    'GET pulls/*/reviews': ({ repository }, number) =>
      repository.pull(number).reviews.map(
        ({ id, by }): Schema<'pull-request-review'> => ({
          id,
          user: user(by),
          state: 'APPROVED',
          body: '',
        }),
      ),
    'GET pulls/*/comments': ({ repository }, number) =>
      repository
        .pull(number)
        .comments.filter((it) => it.path || it.inReplyTo)
        .map((it): Schema<'pull-request-review-comment'> => {
          const { path, line, commit } = it.inReplyTo ?? it;
          return {
            id: it.id,
            user: user(it.by),
            body: it.body,
            in_reply_to_id: it.inReplyTo?.id,
            path,
            side: 'RIGHT',
            original_line: line,
            original_commit_id: commit,
          };
        }),
    'POST pulls/*/comments/*/replies': ({ repository, body }, number, id) => {
      const pull = repository.pull(number);
      const inReplyTo = pull.comments.find((it) => it.id === Number(id) && it.path);
      return inReplyTo && said(pull.comment(TOKEN_OWNER, body.body, { inReplyTo }));
    },
    'GET commits/*/check-runs': ({ repository }, sha) => {
      const latest = new Map<string, { id: number; name: string; status: string }>(
        repository.jobsOf(sha).map((job) => [job.name, job]),
      );
      const check_runs = [...latest.values()].map(
        (job): Schema<'check-run'> => ({
          id: job.id,
          name: job.name,
          ...outcome(job),
          app: { slug: 'github-actions' },
          output: {},
          html_url: null,
        }),
      );
      return { total_count: check_runs.length, check_runs };
    },
    'GET commits/*/status': (): Schema<'combined-commit-status'> => ({
      state: 'pending',
      total_count: 0,
      statuses: [],
    }),
    'GET actions/runs': ({ repository, query }) => {
      const workflow_runs = repository
        .jobsOf(query.get('head_sha'))
        .map(({ id }): Schema<'workflow-run'> => ({ id }));
      return { total_count: workflow_runs.length, workflow_runs };
    },
    'GET actions/runs/*/jobs': ({ repository }, id) => {
      const job = repository.pulls.flatMap(({ jobs }) => jobs).find((it) => it.id === Number(id));
      return {
        total_count: 1,
        jobs: [
          { id: job.id, name: job.name, ...outcome(job), html_url: null } satisfies Schema<'job'>,
        ],
      };
    },
    'GET actions/jobs/*/logs': ({ repository }, id) => repository.sendToLog(id),
    'GET contents/(.+)': ({ repository, query }, path): Schema<'content-file'> => {
      const content = repository.readFile(query.get('ref'), path);
      return content && { type: 'file', encoding: 'base64', content };
    },
    'GET collaborators/*/permission': (_, name): Schema<'repository-collaborator-permission'> => ({
      permission: mayWrite(name) ? 'write' : 'read',
    }),
    'GET issues': ({ repository, query }) => repository.labelled(query.get('labels')).map(issue),
    'GET issues/*': ({ repository }, number) =>
      repository.issue(number) && issue(repository.issue(number)),
    'GET issues/*/events': ({ repository }, number) =>
      repository.issue(number).labels.map(
        ({ id, by, label }): Schema<'labeled-issue-event'> => ({
          id,
          event: 'labeled',
          actor: user(by),
          label: { name: label },
        }),
      ),
    'GET issues/*/comments': ({ repository }, number) =>
      (repository.issue(number) ?? repository.pull(number)).comments
        .filter((it) => !it.path && !it.inReplyTo)
        .map(said),
    'POST issues/*/comments': ({ repository, body }, number) =>
      said((repository.issue(number) ?? repository.pull(number)).comment(TOKEN_OWNER, body.body)),
  },
};
