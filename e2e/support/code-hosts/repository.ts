import { Reply, TOKEN_OWNER } from './api';

/** What a host knows of one repository besides its git data, and what people can do there. */
export function hostedRepository(host, name: string, git: (...args: string[]) => string) {
  const newId = () => ++host.lastId;
  const succeeds = (...args: string[]) => {
    try {
      git(...args);
      return true;
    } catch {
      return false;
    }
  };

  function newPull(proposal) {
    const number = newId();
    const pull = {
      ...proposal,
      number,
      repository: name,
      url: `${host.url}/pulls/${number}`,
      /** Those of every commit. */
      jobs: [],
      comments: [],
      reviews: [],
      sha: () => pull.lastSha ?? git('rev-parse', pull.head),
      hasConflict: () =>
        !pull.closed && !succeeds('merge-tree', '--write-tree', pull.head, pull.base),
      runJob: (job: string, status: 'running' | 'passed' | 'failed', log = '') =>
        pull.jobs.push({ id: newId(), name: job, sha: pull.sha(), status, log }),
      /** `where` is a path and a line, or the first comment of a thread as `inReplyTo`. */
      comment(by: string, body: string, where = {}) {
        const comment = { id: newId(), by, body, commit: pull.sha(), ...where };
        pull.comments.push(comment);
        return comment;
      },
      approve: (by: string) => pull.reviews.push({ id: newId(), by }),
      ownComments: () => pull.comments.filter(({ by }) => by === TOKEN_OWNER),
      merge() {
        const tree = git('merge-tree', '--write-tree', pull.base, pull.head);
        const author = ['-c', 'user.name=Host', '-c', 'user.email=host@example.com'];
        git(
          'update-ref',
          `refs/heads/${pull.base}`,
          git(...author, 'commit-tree', tree, '-p', pull.base, '-p', pull.head, '-m', 'Merge'),
        );
        Object.assign(pull, { lastSha: pull.sha(), closed: true, merged: true });
        git('branch', '--delete', '--force', pull.head);
      },
    };
    return pull;
  }

  const repository = {
    name,
    issues: [],
    get pulls() {
      return host.pulls.filter((pull) => pull.repository === name);
    },
    pull: (number) => repository.pulls.find((it) => it.number === Number(number)),
    issue: (number) => repository.issues.find((it) => it.number === Number(number)),
    jobsOf: (sha: string) =>
      repository.pulls.flatMap(({ jobs }) => jobs).filter((job) => job.sha === sha),
    readFile: (ref: string, path: string) =>
      succeeds('cat-file', '-e', `${ref}:${path}`)
        ? Buffer.from(`${git('show', `${ref}:${path}`)}\n`).toString('base64')
        : undefined,
    /** Both hosts keep logs in a store at another address. */
    sendToLog: (id: string) => new Reply(302, undefined, { location: `${host.logsUrl}/${id}` }),

    openPull(proposal, duplicate: Reply, show) {
      const branches = git('branch', '--format=%(refname:short)').split('\n');
      if (!proposal.title || ![proposal.head, proposal.base].every((it) => branches.includes(it)))
        return new Reply(422, { message: 'Validation Failed' });
      if (repository.pulls.some(({ head, closed }) => head === proposal.head && !closed))
        return duplicate;
      const [pull, mishap] = [newPull(proposal), host.mishaps.shift()];
      if (!mishap || mishap.creates) host.pulls.push(pull);
      return mishap ? new Reply(mishap.status, mishap.body, mishap.headers) : show(pull);
    },

    openIssue(title: string, body: string) {
      const number = newId();
      const issue = {
        number,
        title,
        body,
        url: `${host.url}/${name}/issues/${number}`,
        comments: [],
        labels: [],
        label: (by: string, label: string) => issue.labels.push({ id: newId(), by, label }),
        comment(by: string, text: string) {
          issue.comments.push({ id: newId(), by, body: text });
          return issue.comments.at(-1);
        },
      };
      repository.issues.push(issue);
      return issue;
    },
    labelled: (name: string) =>
      repository.issues.filter(({ labels }) => labels.some(({ label }) => label === name)),
  };
  return repository;
}
