import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { answerRoute, NOT_FOUND, Reply } from './code-hosts/api';
import { github } from './code-hosts/github';
import { gitlab } from './code-hosts/gitlab';
import { hostedRepository } from './code-hosts/repository';

export const HOST_TOKEN = 'token-for-the-code-host';

const ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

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

  const repositories = new Map();
  async function answerApi(api, request, url: URL) {
    if (request.headers.authorization !== `Bearer ${HOST_TOKEN}`)
      return new Reply(401, api.unauthorized);
    const [, name, path] = api.prefix.exec(url.pathname);
    const refusal = host.refusals.find(({ at }) => at.test(path));
    if (refusal) return new Reply(refusal.status, refusal.body, refusal.headers);
    const repository = repositories.get(decodeURIComponent(name));
    return repository ? answerRoute(api.routes, path, request, url, repository) : NOT_FOUND;
  }

  const logs = createServer((request, response) => {
    host.tokensAtLogs.push(request.headers.authorization ?? request.headers['private-token']);
    const job = host.pulls.flatMap(({ jobs }) => jobs).find(({ id }) => `/${id}` === request.url);
    response.writeHead(200, { 'content-type': 'text/plain' }).end(job.log);
  }).listen(0, '127.0.0.1');
  await once(logs, 'listening');

  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const url = new URL(request.url, host.url);
    if (host.dropsPushes && url.pathname.endsWith('/git-receive-pack'))
      return request.socket.destroy();
    const api = [github, gitlab].find(({ prefix }) => prefix.test(url.pathname));
    if (!api) return serveGit(request, response, url);
    const { status, body, headers } = await answerApi(api, request, url);
    host.requests.push({ path: decodeURIComponent(url.pathname), status });
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  let made = 0;
  const host = {
    url: `http://127.0.0.1:${server.address().port}`,
    logsUrl: `http://127.0.0.1:${logs.address().port}`,
    isDown: false,
    lastId: 0,
    requests: [],
    tokensAtLogs: [],
    /** The paths within a repository that are refused, each with `at` and its answer. */
    refusals: [],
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
      const hosted = hostedRepository(host, name, git);
      repositories.set(name, hosted);
      return {
        url: `${host.url}/${name}.git`,
        hosted,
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
      for (const it of [server, logs]) {
        it.closeAllConnections();
        it.close();
      }
      rmSync(root, { recursive: true, force: true });
    },
  };
  return host;
}
