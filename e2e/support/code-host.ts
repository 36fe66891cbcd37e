import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, json } from 'node:stream/consumers';

export const HOST_TOKEN = 'token-for-the-code-host';

const ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** The two APIs, as far as pull requests go: their paths, required fields, and answers. */
const APIS = {
  github: {
    route: /^\/api\/v3\/repos\/([^/]+\/[^/]+)\/pulls$/,
    read: ({ title, body, head, base }) => ({ title, body, head, base }),
    matches: (query, pull) => query.get('head') === `${pull.repository.split('/')[0]}:${pull.head}`,
    show: ({ url, head }) => ({ html_url: url, head: { ref: head } }),
    unauthorized: {
      message: 'Bad credentials',
      documentation_url: 'https://docs.github.com/rest',
      status: '401',
    },
    duplicate: [
      422,
      {
        message: 'Validation Failed',
        errors: [
          { resource: 'PullRequest', code: 'custom', message: 'A pull request already exists.' },
        ],
      },
    ],
  },
  gitlab: {
    route: /^\/api\/v4\/projects\/([^/]+)\/merge_requests$/,
    read: (it) => ({
      title: it.title,
      body: it.description,
      head: it.source_branch,
      base: it.target_branch,
    }),
    matches: (query, pull) => query.get('source_branch') === pull.head,
    show: ({ url, head }) => ({ web_url: url, source_branch: head }),
    unauthorized: { message: '401 Unauthorized' },
    duplicate: [
      409,
      { message: ['Another open merge request already exists for this source branch'] },
    ],
  },
};

/** Real git over HTTP behind a token, and a stand-in for the APIs of GitHub and GitLab. */
export async function startCodeHost() {
  const root = mkdtempSync(join(tmpdir(), 'coppice-host-'));
  const gitIn =
    (name: string) =>
    (...args: string[]) =>
      execFileSync('git', args, {
        cwd: join(root, `${name}.git`),
        env: ENV,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trimEnd();

  async function serveGit(request, response, url: URL) {
    const password = atob(request.headers.authorization?.slice(6) ?? '').split(':')[1];
    if (password !== HOST_TOKEN)
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...ENV,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        REMOTE_USER: 'tester',
        PATH_INFO: url.pathname,
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
        GIT_PROTOCOL: request.headers['git-protocol'],
      },
    });
    request.pipe(backend.stdin.on('error', () => {}));
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf('\r\n\r\n');
    const headers = Object.fromEntries(
      answer
        .toString('latin1', 0, end)
        .split('\r\n')
        .map((line) => line.split(': ')),
    );
    response
      .writeHead(Number.parseInt(headers.Status ?? '200', 10), headers)
      .end(answer.subarray(end + 4));
  }

  async function answerApi(api, request, url: URL) {
    if (request.headers.authorization !== `Bearer ${HOST_TOKEN}`) return [401, api.unauthorized];
    const repository = decodeURIComponent(api.route.exec(url.pathname)[1]);
    const pulls = host.pulls.filter((pull) => pull.repository === repository);
    if (request.method === 'GET') {
      const shown = pulls.filter((pull) => url.searchParams.get('state') === 'all' || !pull.closed);
      return [200, shown.filter((pull) => api.matches(url.searchParams, pull)).map(api.show)];
    }
    const pull = {
      ...api.read(await json(request)),
      repository,
      url: `${host.url}/pulls/${host.pulls.length + 1}`,
    };
    const branches = gitIn(repository)('branch', '--format=%(refname:short)').split('\n');
    if (!pull.title || ![pull.head, pull.base].every((it) => branches.includes(it)))
      return [422, { message: 'Validation Failed' }];
    if (pulls.some(({ head, closed }) => head === pull.head && !closed)) return api.duplicate;
    const mishap = host.mishaps.shift();
    if (!mishap || mishap.creates) host.pulls.push(pull);
    return mishap ? [mishap.status, mishap.body, mishap.headers] : [201, api.show(pull)];
  }

  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const url = new URL(request.url, host.url);
    if (host.dropsPushes && url.pathname.endsWith('/git-receive-pack'))
      return request.socket.destroy();
    const api = Object.values(APIS).find(({ route }) => route.test(url.pathname));
    if (!api) return serveGit(request, response, url);
    const [status, body, headers] = await answerApi(api, request, url);
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  let made = 0;
  const host = {
    url: `http://127.0.0.1:${server.address().port}`,
    isDown: false,
    dropsPushes: false,
    pulls: [],
    /** How the next requests to open a pull request go wrong. One that `creates` does so all the same. */
    mishaps: [],

    /** Serves a copy of a local repository. */
    publish(path: string, name = `acme/repo-${++made}`) {
      const folder = join(root, `${name}.git`);
      execFileSync('git', ['clone', '--quiet', '--bare', path, folder], { env: ENV });
      const git = gitIn(name);
      const hook = join(folder, 'hooks/pre-receive');
      return {
        url: `${host.url}/${name}.git`,
        folder,
        git,
        files: (branch = 'main') => git('ls-tree', '-r', '--name-only', branch).split('\n'),
        commits: (branch = 'main') => Number(git('rev-list', '--count', branch)),
        branches: () => git('branch', '--format=%(refname:short)').split('\n'),
        refusePushes: (reason: string) =>
          writeFileSync(hook, `#!/bin/sh\necho '${reason}'\nexit 1\n`, { mode: 0o755 }),
        acceptPushes: () => rmSync(hook),
      };
    },
    stop() {
      server.closeAllConnections();
      server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
  return host;
}
