import { firstLine, listSome } from '@coppice/core/base';
import { isRemote, type Resource } from '@coppice/core/definitions';
import type { Git } from '../../git/git';
import type { Driver, DriverContext } from '../resource';
import { readFilters } from './conversions';
import { filesOf } from './files';
import { LocalRepository } from './local';
import { LocalLanding } from './local-landing';
import { obtainRevision, parentsOf, readMergeRevision } from './merged-base';
import { RemoteRepository } from './remote';
import { RemoteLanding } from './remote-landing';

const MAX_COMMITS = 10;

async function listCommits(
  git: Git,
  { folder }: Resource,
  range: string,
  paths: readonly string[],
): Promise<string[]> {
  const wanted = new Set(paths.map((path) => (folder ? `${folder}/${path}` : path)));
  const log = await git.ask([
    'log',
    '-z',
    '--name-only',
    '--max-count=1000',
    '--format=%x01%an%x00%h (%s)',
    range,
    '--',
  ]);
  const lines = (log ?? '').split('\x01').flatMap((commit) => {
    const [author, title, ...names] = commit.split('\0');
    const changed = names.map((name) => name.replace(/^\n/, '')).filter((name) => wanted.has(name));
    return changed.length > 0 ? `${author} changed ${listSome(changed)} in ${title}` : [];
  });
  return lines.slice(0, MAX_COMMITS);
}

async function listRecentCommits(git: Git, revision: string): Promise<string[]> {
  const subjects = await git.ask([
    'log',
    '--no-merges',
    '--max-count=5',
    '--format=%s',
    revision,
    '--',
  ]);
  return subjects?.split('\n').map((subject) => firstLine(subject)) ?? [];
}

/** A revision is a commit, or the two of a merge. */
export function gitDriver(resource: Resource, context: DriverContext): Driver {
  const repository = new (isRemote(resource.location) ? RemoteRepository : LocalRepository)(
    resource,
    context,
  );
  return {
    revision: () =>
      resource.merging && repository instanceof RemoteRepository
        ? readMergeRevision(repository, resource.merging)
        : repository.tip(),
    files: async (revision) => {
      const commit =
        repository instanceof RemoteRepository
          ? await obtainRevision(repository, context.mirror, revision)
          : revision;
      const files = commit && (await filesOf(repository, commit, context.mirror));
      if (!files) return undefined;
      if (repository instanceof LocalRepository)
        return { ...files, branch: resource.branch, ignored: await repository.readIgnoreRules() };
      // A plan whose commit is in the mirror can go on while its remote is out of reach.
      return { ...files, branch: await repository.branch().catch(() => undefined) };
    },
    settings: async () =>
      repository instanceof LocalRepository
        ? Promise.all([
            repository.readIgnoreRules(),
            readFilters(repository.git).then((it) => [...it]),
          ])
        : null,
    recentCommits: (revision) => listRecentCommits(context.mirror.git, parentsOf(revision)[0]),
    whoChanged: (from, to, paths) =>
      listCommits(
        context.mirror.git,
        resource,
        `${parentsOf(from)[0]}..${parentsOf(to)[0]}`,
        paths,
      ),
    landing: (delivery) =>
      repository instanceof RemoteRepository
        ? new RemoteLanding(repository, delivery, context)
        : new LocalLanding(repository, delivery),
  };
}
