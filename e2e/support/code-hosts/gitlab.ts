import type {
  DiscussionSchema,
  ExpandedMergeRequestSchema,
  IssueSchema,
  JobSchema,
  LabelEventSchema,
  MemberSchema,
  MergeRequestDiscussionNoteSchema,
  MergeRequestLevelMergeRequestApprovalSchema,
  RepositoryFileExpandedSchema,
} from '@gitbeaker/core';
import { mayWrite, Reply, type Some, TOKEN_OWNER } from './api';

const [WRITER, STRANGER] = [1, 2];
const user = (username: string) => ({ id: mayWrite(username) ? WRITER : STRANGER, username });
const listed = ({ url, number, head }): Some<ExpandedMergeRequestSchema> => ({
  web_url: url,
  iid: number,
  source_branch: head,
});
const issue = ({ url, number, title, body, confidential }): Some<IssueSchema> => ({
  id: number,
  confidential,
  web_url: url,
  iid: number,
  title,
  description: body,
});

function note(comment): Some<MergeRequestDiscussionNoteSchema> {
  const { path, line, commit } = comment.inReplyTo ?? comment;
  const position = path && {
    position_type: 'text' as const,
    head_sha: commit,
    new_path: path,
    new_line: line,
  };
  return { id: comment.id, author: user(comment.by), body: comment.body, system: false, position };
}

/** The latest run of each job on a commit. The pipeline has the id of the last. */
function pipelineOf(jobs) {
  const latest = [
    ...new Map<string, { id: number; name: string; status: string }>(
      jobs.map((job) => [job.name, job]),
    ).values(),
  ];
  const has = (wanted: string) => latest.some(({ status }) => status === wanted);
  return {
    id: jobs.at(-1).id,
    sha: jobs.at(-1).sha,
    latest,
    status: has('running') ? 'running' : has('failed') ? 'failed' : 'success',
  };
}

const DUPLICATE = new Reply(409, {
  message: ['Another open merge request already exists for this source branch'],
});

export const gitlab = {
  prefix: /^\/api\/v4\/projects\/([^/]+)\/(.*)$/,
  unauthorized: { message: '401 Unauthorized' },
  routes: {
    'GET merge_requests': ({ repository, query }) =>
      repository.pulls.filter((pull) => query.get('source_branch') === pull.head).map(listed),
    'POST merge_requests': ({
      repository,
      body: { title, description, source_branch, target_branch },
    }) =>
      repository.openPull(
        { title, body: description, head: source_branch, base: target_branch },
        DUPLICATE,
        listed,
      ),
    'GET merge_requests/*': ({ repository }, number): Some<ExpandedMergeRequestSchema> => {
      const pull = repository.pull(number);
      if (!pull) return undefined;
      // Until a new commit has a pipeline, it is that of the commit before.
      const last = pull.jobs.length > 0 && pipelineOf(repository.jobsOf(pull.jobs.at(-1).sha));
      return {
        state: pull.merged ? 'merged' : pull.closed ? 'closed' : 'opened',
        sha: pull.sha(),
        target_branch: pull.base,
        has_conflicts: pull.hasConflict(),
        detailed_merge_status: 'not_approved',
        head_pipeline: last
          ? { id: last.id, sha: last.sha, status: last.status, ref: pull.head }
          : null,
      };
    },
    'GET merge_requests/*/approvals': (
      { repository },
      number,
    ): Some<MergeRequestLevelMergeRequestApprovalSchema> => ({
      approved_by: repository.pull(number).reviews.map(({ by }) => ({ user: user(by) })),
    }),
    'GET merge_requests/*/discussions': ({ repository }, number) => {
      const { comments } = repository.pull(number);
      return comments
        .filter((it) => !it.inReplyTo)
        .map(
          (first): Some<DiscussionSchema> => ({
            id: `thread-${first.id}`,
            notes: comments.filter((it) => (it.inReplyTo ?? it) === first).map(note),
          }),
        );
    },
    'POST merge_requests/*/discussions/*/notes': ({ repository, body }, number, id) => {
      const pull = repository.pull(number);
      const inReplyTo = pull.comments.find((it) => `thread-${it.id}` === id);
      return inReplyTo && body.body
        ? note(pull.comment(TOKEN_OWNER, body.body, { inReplyTo }))
        : undefined;
    },
    'GET pipelines/*/jobs': ({ repository, query }, id) => {
      const { sha } = repository.pulls
        .flatMap(({ jobs }) => jobs)
        .find((it) => it.id === Number(id));
      return pipelineOf(repository.jobsOf(sha))
        .latest.filter(({ status }) => status === query.get('scope'))
        .map(
          ({ id, name, status }): Some<JobSchema> => ({ id, name, status, allow_failure: false }),
        );
    },
    'GET pipelines/*/bridges': () => [],
    'GET jobs/*/trace': ({ repository }, id) => repository.sendToLog(id),
    'GET repository/files/*': ({ repository, query }, path): Some<RepositoryFileExpandedSchema> => {
      const content = repository.readFile(query.get('ref'), path);
      return content && { encoding: 'base64', content };
    },
    'GET members/all/*': (_, id): Some<MemberSchema> =>
      Number(id) === WRITER ? { access_level: 30 } : undefined,
    'GET issues': ({ repository, query }) => repository.labelled(query.get('labels')).map(issue),
    'GET issues/*': ({ repository }, number) =>
      repository.issue(number) && issue(repository.issue(number)),
    'GET issues/*/resource_label_events': ({ repository }, number) =>
      repository.issue(number).labels.map(
        ({ id, by, label }): Some<LabelEventSchema> => ({
          id,
          action: 'add',
          user: user(by),
          label: { name: label },
        }),
      ),
    'GET issues/*/notes': ({ repository }, number) => repository.issue(number).comments.map(note),
    'POST issues/*/notes': ({ repository, body }, number) =>
      note(repository.issue(number).comment(TOKEN_OWNER, body.body)),
  },
};
