import type { Resource } from '@coppice/core/definitions';
import type { Git } from '../../git/git';

/** What .gitmodules says of a submodule. */
export interface Submodule {
  name: string;
  path: string;
  url: string;
}

/** A repository that commits are read from, on this machine or another. */
export interface GitSource {
  readonly resource: Resource;
  /** Runs where the repository's objects are, with the settings that a checkout of it has. */
  readonly configuredGit: Git;
  /** Brings a commit into the mirror. Returns false if the repository does not have it. */
  obtain(commit: string): Promise<boolean>;
  /** The places that may have a submodule's commits, the nearest first. */
  sourcesOf(submodule: Submodule): Promise<GitSource[]>;
  /** The folder that holds the LFS objects of a commit. */
  lfsStore(commit: string): Promise<string>;
}

/** Git takes a relative address from the repository's own, as if that were a folder. */
export function addressOf({ url }: Submodule, repository: string): string {
  if (!/^\.\.?\//.test(url)) return url;
  let base = `${repository.replace(/\/+$/, '')}/`;
  for (const part of url.split('/')) {
    if (part === '..') base = base.replace(/[^/:]+\/$/, '');
    else if (part !== '.') base += `${part}/`;
  }
  return base.replace(/\/+$/, '');
}
