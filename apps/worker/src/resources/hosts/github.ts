import type { HostReview } from '@coppice/core/plan';
import type { CodeHost, HostComment, HostIssue, HostPull, HostUser, Proposal } from './code-host';
import { webUrl } from './code-host';
import { readCi } from './github-ci';
import type { GitHubClient } from './github-client';
import { openClient } from './github-client';
import type { HostApi } from './host-api';
import { ifRefused, PAGE_SIZE as per_page, Refused } from './host-api';

const PULLS = 'the permission "Pull requests: read and write"';
const ISSUES = 'the permission "Issues: read and write"';
/** Comments that are on no line have no threads, so one answer serves them all. */
const CONVERSATION = 'conversation';

function userOf(user: { id: number | bigint; login: string } | null | undefined): HostUser | null {
  return user ? { id: Number(user.id), name: user.login } : null;
}

/** A person's last word counts. A review that only comments changes nothing. */
function listVerdicts(
  reviews: readonly { state: string; user: { login: string } | null }[],
): HostReview[] {
  const decisive = reviews.filter(({ state }) =>
    ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'].includes(state),
  );
  return [...new Map(decisive.map(({ user, state }) => [user?.login, state]))].flatMap(
    ([by, state]) =>
      by && state !== 'DISMISSED'
        ? { by, verdict: state === 'APPROVED' ? 'approved' : 'changes_requested' }
        : [],
  );
}

export class GitHub implements CodeHost {
  private readonly client: GitHubClient;

  constructor(api: HostApi) {
    this.client = openClient(api);
  }

  private ask<Value>(
    deed: string,
    right: string,
    work: (client: GitHubClient) => Promise<Value>,
  ): Promise<Value> {
    return this.client.api.asking(deed, right, () => work(this.client));
  }

  findPull(branch: string): Promise<string | undefined> {
    return this.ask('list the pull requests', PULLS, async ({ octokit, at }) => {
      const { data } = await octokit.request('GET /repos/{owner}/{repo}/pulls', {
        ...at,
        state: 'all',
        head: `${at.owner}:${branch}`,
      });
      return webUrl.optional().parse(data.find(({ head }) => head.ref === branch)?.html_url);
    });
  }

  openPull(proposal: Proposal): Promise<string> {
    return this.ask('open the pull request', PULLS, async ({ octokit, at }) => {
      const { data } = await octokit.request('POST /repos/{owner}/{repo}/pulls', {
        ...at,
        ...proposal,
      });
      return webUrl.parse(data.html_url);
    });
  }

  readPull(pull_number: number): Promise<HostPull> {
    return this.ask('show the pull request', PULLS, async ({ octokit, at }) => {
      const { data } = await octokit.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', {
        ...at,
        pull_number,
      });
      return {
        state: data.merged ? 'merged' : data.state,
        head: data.head.sha,
        base: data.base.ref,
        hasConflict: data.mergeable === null ? undefined : !data.mergeable,
        readCi: () => readCi(this.client, data.head.sha),
      };
    });
  }

  readDiscussion(pull_number: number): ReturnType<CodeHost['readDiscussion']> {
    return this.ask('list the reviews', PULLS, async ({ octokit, at }) => {
      const reviews = await octokit.paginate(
        'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
        { ...at, pull_number, per_page },
      );
      const onLines = await octokit.paginate(
        'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments',
        { ...at, pull_number, per_page },
      );
      const others = await octokit.paginate(
        'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
        { ...at, issue_number: pull_number, per_page },
      );
      const alone = (
        id: string,
        { user, body }: { user: Parameters<typeof userOf>[0]; body?: string },
        asksForWork: boolean,
      ): HostComment => ({
        id,
        thread: id,
        replyTo: CONVERSATION,
        author: userOf(user),
        body: body ?? '',
        asksForWork,
      });
      const drafts = reviews.filter(({ state }) => state === 'PENDING').map(({ id }) => String(id));
      const comments = [
        ...reviews
          .filter(({ state, body }) => body && state !== 'PENDING')
          .map((it) =>
            alone(
              `review ${it.id}`,
              it,
              it.state === 'CHANGES_REQUESTED' || it.state === 'COMMENTED',
            ),
          ),
        ...onLines
          .filter((it) => !drafts.includes(String(it.pull_request_review_id)))
          .map((it): HostComment => {
            const first = String(it.in_reply_to_id ?? it.id);
            const line =
              it.side === 'LEFT' || it.subject_type === 'file' ? null : (it.original_line ?? null);
            const place = { path: it.path, line, commit: it.original_commit_id };
            return { ...alone(`line ${it.id}`, it, true), thread: first, replyTo: first, place };
          }),
        ...others.map((it) => alone(`comment ${it.id}`, it, true)),
      ];
      return { reviews: listVerdicts(reviews), comments };
    });
  }

  async reply(pull_number: number, replyTo: string, body: string): Promise<void> {
    await this.ask<unknown>('take a reply on the pull request', PULLS, ({ octokit, at }) =>
      replyTo === CONVERSATION
        ? octokit.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
            ...at,
            issue_number: pull_number,
            body,
          })
        : octokit.request(
            'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies',
            { ...at, pull_number, comment_id: Number(replyTo), body },
          ),
    );
  }

  readFile(ref: string, path: string): Promise<string | undefined> {
    return this.ask('show a file', 'the permission "Contents: read"', async ({ octokit, at }) => {
      const answer = await octokit
        .request('GET /repos/{owner}/{repo}/contents/{path}', { ...at, path, ref })
        .catch(ifRefused([404], undefined));
      return answer && 'content' in answer.data
        ? Buffer.from(answer.data.content, 'base64').toString()
        : undefined;
    });
  }

  mayWrite({ name: username }: HostUser): Promise<boolean> {
    return this.ask(
      'say who may write to the repository',
      'the permission "Metadata: read"',
      ({ octokit, at }) =>
        octokit
          .request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', {
            ...at,
            username,
          })
          .then(
            ({ data }) => ['admin', 'write'].includes(data.permission),
            ifRefused([404], false),
          ),
    );
  }

  listLabelled(labels: string): ReturnType<CodeHost['listLabelled']> {
    return this.ask('list the issues', ISSUES, async ({ octokit, at }) => {
      const issues = await octokit.paginate('GET /repos/{owner}/{repo}/issues', {
        ...at,
        labels,
        state: 'open',
        per_page,
      });
      return issues
        .filter((it) => !it.pull_request)
        .map(({ id, number, html_url }) => ({ id: String(id), number, url: html_url }));
    });
  }

  whoLabelled(issue_number: number, label: string): Promise<HostUser | undefined> {
    return this.ask('list the events of an issue', ISSUES, async ({ octokit, at }) => {
      const events = await octokit.paginate(
        'GET /repos/{owner}/{repo}/issues/{issue_number}/events',
        { ...at, issue_number, per_page },
      );
      const last = events.findLast(
        (it) =>
          it.event === 'labeled' &&
          'label' in it &&
          it.label.name.toLowerCase() === label.toLowerCase(),
      );
      return userOf(last?.actor) ?? undefined;
    });
  }

  readIssue(issue_number: number): Promise<HostIssue> {
    return this.ask(`show the issue ${issue_number}`, ISSUES, async ({ octokit, at }) => {
      const { data } = await octokit.request('GET /repos/{owner}/{repo}/issues/{issue_number}', {
        ...at,
        issue_number,
      });
      if (data.pull_request) throw new Refused(422, 'That is a pull request');
      const comments = await octokit.paginate(
        'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
        { ...at, issue_number, per_page },
      );
      return {
        id: String(data.id),
        url: webUrl.parse(data.html_url),
        title: data.title,
        body: data.body ?? '',
        comments: comments.map(({ user, body }) => ({ author: userOf(user), body: body ?? '' })),
      };
    });
  }

  async commentOnIssue(issue_number: number, body: string): Promise<void> {
    await this.ask('take a comment on an issue', ISSUES, ({ octokit, at }) =>
      octokit.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
        ...at,
        issue_number,
        body,
      }),
    );
  }
}
