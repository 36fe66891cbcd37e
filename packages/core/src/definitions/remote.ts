// The addresses of remote repositories.

export const CODE_HOSTS = ['github', 'gitlab'] as const;
export type CodeHostName = (typeof CODE_HOSTS)[number];

const SCP_LIKE = /^([\w.-]+@[\w.-]+):\/?(.*)$/;
const PROTOCOLS = ['https:', 'http:', 'ssh:', 'git:', 'file:'];

export function isRemote(location: string): boolean {
  return /^[\w+]+:\/\//.test(location) || SCP_LIKE.test(location);
}

/** A remote's address as a URL, in whichever way it was written. */
export function remoteUrl(location: string): URL | undefined {
  const written = location.replace(SCP_LIKE, 'ssh://$1/$2');
  const url = URL.canParse(written) ? new URL(written) : undefined;
  return url && PROTOCOLS.includes(url.protocol) ? url : undefined;
}

/** The repository's path on its host, such as `acme/shop`. */
export function repositoryPath({ pathname }: URL): string {
  return pathname.replace(/^\/+|(\.git\/*|(?<!\/)\/+)$/g, '');
}

/** The same for every way of reaching one repository, by https or by ssh. */
export function remoteKey(location: string): string | undefined {
  const url = remoteUrl(location);
  return url && `${url.hostname}/${repositoryPath(url)}`.toLowerCase();
}

/** Which API a remote speaks: as stated, or else as its host's name or its token's gives away. */
export function codeHostOf(resource: {
  location: string;
  host?: CodeHostName;
  token_env?: string;
}): CodeHostName | undefined {
  const hints = [remoteUrl(resource.location)?.hostname, resource.token_env];
  const named = hints.flatMap((hint) =>
    CODE_HOSTS.filter((host) => hint?.toLowerCase().includes(host)),
  );
  return resource.host ?? named[0];
}

/** Which of a project's resources reaches the repository at this address in a way that takes a token. -1 if none. */
export function findTokenTaker(
  resources: readonly { location: string }[],
  address: string,
): number {
  return resources.findIndex(
    ({ location }) => /^https?:/i.test(location) && remoteKey(location) === remoteKey(address),
  );
}
