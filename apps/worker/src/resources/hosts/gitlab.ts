import type { HostReview } from '@coppice/core/plan';
import type { DiscussionNoteSchema } from '@gitbeaker/core';
import {
  IssueLabelEvents,
  IssueNotes,
  Issues,
  Jobs,
  MergeRequestApprovals,
  MergeRequestDiscussions,
  MergeRequests,
  ProjectMembers,
  RepositoryFiles,
} from '@gitbeaker/core';
import type { BaseResourceOptions, RequestHandlerFn } from '@gitbeaker/requester-utils';
import { createRequesterFn } from '@gitbeaker/requester-utils';
import { z } from 'zod';
import type {
  CodeHost,
  FailedJob,
  HostCi,
  HostComment,
  HostIssue,
  HostPull,
  HostUser,
  Proposal,
} from './code-host';
import { webUrl } from './code-host';
import type { HostApi } from './host-api';
import { ifRefused, PAGE_SIZE as perPage, Refused } from './host-api';

const RIGHTS = 'the scope "api" and the role Developer';
const DEVELOPER = 30;
const RUNNING = ['created', 'waiting_for_resource', 'preparing', 'pending', 'running'];
const MAX_PIPELINE_DEPTH = 2;

const positionSchema = z.object({
  head_sha: z.string(),
  new_path: z.string(),
  new_line: z.int().nullish(),
});

function userOf({ id, username }: DiscussionNoteSchema['author']): HostUser {
  return { id: Number(id), name: String(username) };
}

/** An internal note is not for a pull request, or an answer, that anyone may read. */
function isPublic(note: { system: boolean; internal?: unknown }): boolean {
  return !note.system && !note.internal;
}

function commentOf(thread: string, note: DiscussionNoteSchema): HostComment {
  const position = positionSchema.safeParse(note.position).data;
  return {
    id: String(note.id),
    thread,
    replyTo: thread,
    author: userOf(note.author),
    body: note.body,
    asksForWork: note.resolved !== true,
    place: position && {
      path: position.new_path,
      line: position.new_line ?? null,
      commit: position.head_sha,
    },
  };
}

export class GitLab implements CodeHost {
  private readonly project: string;
  private readonly options: BaseResourceOptions<false>;

  constructor(private readonly api: HostApi) {
    const send: RequestHandlerFn = async (
      endpoint,
      { prefixUrl, searchParams, method, body, headers } = {},
    ) => {
      // Gitbeaker takes the API's path for granted, and `api_url` may name another.
      const start = String(prefixUrl).replace(/^\/api\/v4|\/$/g, '');
      const url = `${api.setting.address}${start}/${endpoint}${searchParams ? `?${searchParams}` : ''}`;
      const answer = await api.send(url, { method, body, headers } as Parameters<
        HostApi['send']
      >[1]);
      const isJson = answer.headers['content-type']?.startsWith('application/json');
      return {
        status: 200,
        headers: answer.headers,
        body: isJson ? JSON.parse(answer.text) : answer.text,
      };
    };
    this.project = api.setting.repository;
    this.options = {
      host: '',
      requesterFn: createRequesterFn(async (_, request) => request, send),
    };
  }

  private ask<Value>(deed: string, work: () => Promise<Value>): Promise<Value> {
    return this.api.asking(deed, RIGHTS, work);
  }

  findPull(sourceBranch: string): Promise<string | undefined> {
    return this.ask('list the pull requests', async () => {
      const all = await new MergeRequests(this.options).all({
        projectId: this.project,
        sourceBranch,
      });
      return webUrl.optional().parse(all.find((it) => it.source_branch === sourceBranch)?.web_url);
    });
  }

  openPull({ title, body: description, head, base }: Proposal): Promise<string> {
    return this.ask('open the pull request', async () => {
      const made = await new MergeRequests(this.options).create(this.project, head, base, title, {
        description,
      });
      return webUrl.parse(made.web_url);
    });
  }

  private async listFailed(pipelineId: number, depth = 0): Promise<FailedJob[]> {
    const jobs = new Jobs(this.options);
    const mustPass = (it: { status: string; allow_failure: boolean }): boolean =>
      it.status === 'failed' && !it.allow_failure;
    const failed = (await jobs.all(this.project, { pipelineId, scope: 'failed', perPage }))
      .filter(mustPass)
      .map(
        ({ id, name, web_url }): FailedJob => ({
          id: `job ${id}`,
          name,
          url: web_url,
          readLog: () =>
            this.ask('give the log of a job', () =>
              jobs.showLog(this.project, id).catch(ifRefused([404], '')),
            ),
        }),
      );
    for (const bridge of (await jobs.allPipelineBridges(this.project, pipelineId)).filter(
      mustPass,
    )) {
      // Another project's pipeline is not found under this one.
      const below =
        bridge.downstream_pipeline && depth < MAX_PIPELINE_DEPTH
          ? await this.listFailed(Number(bridge.downstream_pipeline.id), depth + 1).catch(
              ifRefused([404], []),
            )
          : [];
      const own = {
        id: `bridge ${bridge.id}`,
        name: bridge.name,
        url: bridge.web_url,
        readLog: async () => '',
      };
      failed.push(...(below.length > 0 ? below : [own]));
    }
    return failed;
  }

  private async readCi(
    pipeline: { id: number; status: string; web_url: string } | null,
  ): Promise<HostCi> {
    const status = pipeline?.status ?? 'none';
    if (pipeline && status === 'failed') {
      const jobs = await this.ask('list the jobs', () => this.listFailed(pipeline.id));
      // A pipeline whose file is not valid has no jobs.
      const whole = {
        id: `pipeline ${pipeline.id}`,
        name: 'pipeline',
        url: pipeline.web_url,
        readLog: async () => '',
      };
      return { ci: 'failed', isCiRunning: false, failed: jobs.length > 0 ? jobs : [whole] };
    }
    const isOver = ['none', 'canceled', 'skipped'].includes(status);
    return {
      ci: status === 'success' ? 'passed' : isOver ? 'none' : 'pending',
      isCiRunning: RUNNING.includes(status),
      failed: [],
    };
  }

  readPull(number: number): Promise<HostPull> {
    return this.ask('show the pull request', async () => {
      const it = await new MergeRequests(this.options).show(this.project, number);
      // Just after a push it still names the pipeline of the commit before. One of merged results has a commit of its own.
      const pipeline = it.head_pipeline;
      const isCurrent = pipeline?.sha === it.sha || /\/(merge|train)$/.test(pipeline?.ref ?? '');
      return {
        state: it.state === 'merged' || it.state === 'closed' ? it.state : 'open',
        head: z.string().parse(it.sha),
        base: it.target_branch,
        hasConflict: ['checking', 'unchecked'].includes(it.detailed_merge_status)
          ? undefined
          : it.has_conflicts,
        readCi: () => this.readCi(isCurrent ? pipeline : null),
      };
    });
  }

  readDiscussion(number: number): ReturnType<CodeHost['readDiscussion']> {
    return this.ask('list the reviews', async () => {
      const discussions = await new MergeRequestDiscussions(this.options).all(
        this.project,
        number,
        { perPage },
      );
      const approvals = await new MergeRequestApprovals(this.options).showConfiguration(
        this.project,
        { mergerequestIId: number },
      );
      return {
        reviews: (approvals.approved_by ?? []).map(
          ({ user }): HostReview => ({ by: userOf(user).name, verdict: 'approved' }),
        ),
        comments: discussions.flatMap(({ id, notes = [] }) =>
          notes.filter(isPublic).map((note) => commentOf(id, note)),
        ),
      };
    });
  }

  async reply(number: number, discussion: string, body: string): Promise<void> {
    await this.ask('take a reply on the pull request', () =>
      new MergeRequestDiscussions(this.options).addNote(this.project, number, discussion, body),
    );
  }

  readFile(commit: string, path: string): Promise<string | undefined> {
    return this.ask('show a file', () =>
      new RepositoryFiles(this.options)
        .show(this.project, path, commit)
        .then(
          ({ content }) => Buffer.from(content, 'base64').toString(),
          ifRefused([404], undefined),
        ),
    );
  }

  mayWrite({ id }: HostUser): Promise<boolean> {
    return this.ask('say who may write to the repository', () =>
      new ProjectMembers(this.options)
        .show(this.project, id, { includeInherited: true })
        .then(({ access_level }) => access_level >= DEVELOPER, ifRefused([404], false)),
    );
  }

  listLabelled(labels: string): ReturnType<CodeHost['listLabelled']> {
    return this.ask('list the issues', async () => {
      const issues = await new Issues(this.options).all({
        projectId: this.project,
        labels,
        state: 'opened',
        perPage,
      });
      return issues
        .filter((it) => !it.confidential)
        .map(({ id, iid, web_url }) => ({ id: String(id), number: iid, url: web_url }));
    });
  }

  whoLabelled(number: number, name: string): Promise<HostUser | undefined> {
    return this.ask('list the events of an issue', async () => {
      const events = await new IssueLabelEvents(this.options).all(this.project, number, {
        perPage,
      });
      const last = events.findLast(({ action, label }) => action === 'add' && label?.name === name);
      return last?.user && userOf(last.user);
    });
  }

  readIssue(number: number): Promise<HostIssue> {
    return this.ask(`show the issue ${number}`, async () => {
      const issue = await new Issues(this.options).show(number, { projectId: this.project });
      if (issue.confidential)
        throw new Refused(422, 'It is confidential, and a pull request would publish its text');
      const notes = await new IssueNotes(this.options).all(this.project, number, {
        sort: 'asc',
        perPage,
      });
      return {
        id: String(issue.id),
        url: webUrl.parse(issue.web_url),
        title: issue.title,
        body: issue.description ?? '',

        comments: notes
          .filter(isPublic)
          .map(({ author, body }) => ({ author: userOf(author), body })),
      };
    });
  }

  async commentOnIssue(number: number, body: string): Promise<void> {
    await this.ask('take a comment on an issue', () =>
      new IssueNotes(this.options).create(this.project, number, body),
    );
  }
}
