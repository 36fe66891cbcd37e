import { join } from 'node:path';
import { CoppiceError, clip } from '@coppice/core/base';
import { codeHostOf, type Resource, remoteUrl } from '@coppice/core/definitions';
import { companyVariables } from '../../git/company-variables';
import type { Git, GitResult } from '../../git/git';
import { type DriverContext, requireVariable, Unanswered, unavailable } from '../resource';
import { addressOf, type GitSource, type Submodule } from './source';

const ASK_MS = 60_000;
/** It reads the token from its environment, so the token is in no command line and no file. */
const HELPER =
  '!answer() { test "$1" = get && printf "username=%s\\npassword=%s\\n" "$COPPICE_GIT_USER" "$COPPICE_GIT_TOKEN"; }; answer';
const REFUSED =
  /Authentication failed|could not read (Username|Password)|Permission denied|returned error: 40[13]/;

/** A repository at a URL, reached from the mirror with credentials that only the worker has. */
export class RemoteRepository implements GitSource {
  /** `owner` is the resource whose token may be used, and only on that resource's own host. */
  constructor(
    readonly resource: Resource,
    private readonly context: DriverContext,
    private readonly owner = resource,
  ) {}

  get configuredGit(): Git {
    return this.context.mirror.asUser;
  }

  private get token(): string | undefined {
    const { token_env } = this.owner;
    return token_env && requireVariable(this.owner, token_env);
  }

  private get git(): Git {
    const url = remoteUrl(this.owner.location);
    const { token } = this;
    const scope = `credential.${url?.protocol}//${url?.host}.helper`;
    const git = this.context.mirror.asUser.configured([
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '60'],
      ['credential.interactive', 'false'],
      // A remote's own files name its submodules, and must not point at this machine's.
      ['protocol.file.allow', url?.protocol === 'file:' ? 'always' : 'never'],
      // An empty helper drops the user's own, which would store the token.
      ...(token ? ['', HELPER].map((helper): [string, string] => [scope, helper]) : []),
    ]);
    const user = codeHostOf(this.owner) === 'gitlab' ? 'oauth2' : 'x-access-token';
    return git.with({
      ...companyVariables(this.context.mirror.workerFolder),
      COPPICE_GIT_USER: decodeURIComponent(url?.username || user),
      COPPICE_GIT_TOKEN: token ?? '',
      GIT_ASKPASS: '',
      SSH_ASKPASS_REQUIRE: 'never',
    });
  }

  private causeOf({ complaint }: GitResult): string {
    const { token } = this;
    const said = complaint.replace(/^fatal: |[ \t]+$/gm, '');
    const cause = clip(token ? said.replaceAll(token, '[token]') : said, 2000);
    if (!REFUSED.test(cause)) return cause;
    const { token_env } = this.owner;
    const whose = token_env
      ? `the token in ${token_env} was refused`
      : 'it wants credentials. Name a token in token_env';
    return `${whose} (${cause.replace(/\.$/, '')})`;
  }

  private async attempt(args: string[], signal = this.context.signal): Promise<GitResult> {
    await this.context.mirror.create();
    const result = await this.git.attempt(args, { signal });
    this.context.signal.throwIfAborted();
    return signal.aborted ? { ...result, complaint: 'it did not answer in time' } : result;
  }

  private async run(args: string[], signal?: AbortSignal): Promise<string> {
    const result = await this.attempt(args, signal);
    if (result.status !== 0) throw unavailable(this.resource, this.causeOf(result));
    return result.output.toString();
  }

  /** Lines of `ls-remote` that are about exactly this ref. */
  private async list(ref: string): Promise<string[]> {
    const deadline = AbortSignal.any([this.context.signal, AbortSignal.timeout(ASK_MS)]);
    const listing = await this.run(
      ['ls-remote', '--symref', '--', this.resource.location, ref],
      deadline,
    );
    return listing
      .split('\n')
      .flatMap((line) => (line.endsWith(`\t${ref}`) ? line.slice(0, line.indexOf('\t')) : []));
  }

  /** The branch that plans are built on: the project's, or else the remote's default. */
  async branch(): Promise<string> {
    const branch =
      this.resource.branch ??
      /^ref: refs\/heads\/(.+)/.exec((await this.list('HEAD'))[0] ?? '')?.[1];
    if (branch) return branch;
    throw unavailable(
      this.resource,
      'it has no default branch. Push a first commit, or set "branch"',
    );
  }

  async tipOf(branch: string): Promise<string | undefined> {
    return (await this.list(`refs/heads/${branch}`)).at(-1);
  }

  async tip(): Promise<string> {
    const branch = await this.branch();
    const tip = await this.tipOf(branch);
    if (tip) return tip;
    throw unavailable(this.resource, `it has no branch "${branch}"`);
  }

  async obtain(commit: string): Promise<boolean> {
    const { mirror, signal } = this.context;
    if (await mirror.has(commit)) return true;
    const fetch = async (wanted: string): Promise<GitResult> => {
      const result = await mirror.fetch(this.git, this.resource.location, wanted, signal);
      signal.throwIfAborted();
      return result;
    };
    if ((await fetch(commit)).status === 0) return true;

    // Some servers hand out only the tips of their branches. This also says why one is out of reach.
    const tip = await this.tip();
    let result = await fetch(tip);
    if (result.status !== 0 && (await mirror.isDamaged())) {
      await mirror.discard();
      result = await fetch(tip);
    }
    if (result.status !== 0) throw unavailable(this.resource, this.causeOf(result));
    const isThere = await mirror.git.succeeds(['merge-base', '--is-ancestor', commit, tip]);
    if (isThere) await mirror.pin(commit);
    return isThere;
  }

  async sourcesOf(submodule: Submodule): Promise<GitSource[]> {
    const location = addressOf(submodule, this.resource.location);
    const resource = { ...this.resource, location, branch: undefined };
    return [new RemoteRepository(resource, this.context, this.owner)];
  }

  /** Git LFS finds its server from a named remote, or from a file that a bare mirror does not have. */
  private async lfs(commit: string, ...args: string[]): Promise<string> {
    const settings = [`remote.source.url=${this.resource.location}`, 'lfs.storage=lfs'];
    for (const key of ['lfs.url', 'lfs.pushurl']) {
      const url = await this.context.mirror.git.ask([
        'config',
        '--blob',
        `${commit}:.lfsconfig`,
        key,
      ]);
      if (url && /^(https?|ssh):/.test(url)) settings.push(`${key}=${url}`);
    }
    return this.run([...settings.flatMap((setting) => ['-c', setting]), 'lfs', ...args]);
  }

  get ownLfsStore(): string {
    return join(this.context.mirror.folder, 'lfs', 'objects');
  }

  async lfsStore(commit: string): Promise<string> {
    await this.lfs(commit, 'fetch', '--include=', '--exclude=', 'source', commit);
    return this.ownLfsStore;
  }

  async pushLfs(commit: string, oids: readonly string[]): Promise<void> {
    for (let at = 0; at < oids.length; at += 500) {
      await this.lfs(commit, 'push', '--object-id', 'source', ...oids.slice(at, at + 500));
    }
  }

  /** Moves a branch to a commit only if it is still at `expected`, or absent if that is empty. */
  async push(commit: string, branch: string, expected = ''): Promise<void> {
    const ref = `refs/heads/${branch}`;
    const flags = ['--porcelain', '--no-verify', '--no-follow-tags', '--recurse-submodules=no'];
    const lease = `--force-with-lease=${ref}:${expected}`;
    const result = await this.attempt([
      'push',
      ...flags,
      lease,
      '--',
      this.resource.location,
      `${commit}:${ref}`,
    ]);
    if (result.status === 0) return;
    const verdict = /^!\t[^\t]*\t\[[^\]]*\] \((.*)\)$/m.exec(result.output.toString())?.[1];
    if (!verdict) {
      const failure = unavailable(this.resource, this.causeOf(result));
      throw REFUSED.test(result.complaint)
        ? failure
        : new Unanswered(failure.code, failure.message);
    }
    const said = this.causeOf(result)
      .split('\n')
      .filter((line) => /^remote: ./.test(line));
    const { name, location } = this.resource;
    const message = [
      `The resource "${name}" at ${location} refused the push to ${branch}: ${verdict}.`,
      ...said,
    ];
    throw new CoppiceError('push_rejected', message.join('\n'));
  }
}
