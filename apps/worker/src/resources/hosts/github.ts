import { z } from 'zod';
import { type CodeHost, webUrl } from './code-host';

export const github: CodeHost = {
  title: 'GitHub',
  apiOf: ({ hostname, origin }) =>
    /^github\.com$|\.ghe\.com$/.test(hostname) ? `https://api.${hostname}` : `${origin}/api/v3`,
  headers: { accept: 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' },
  collection: (repository) => `repos/${repository}/pulls`,
  query: (repository, head) => ({ state: 'all', head: `${repository.split('/')[0]}:${head}` }),
  creation: (proposal) => proposal,
  pull: z
    .object({ html_url: webUrl, head: z.object({ ref: z.string() }) })
    .transform(({ html_url, head }) => ({ url: html_url, head: head.ref })),
};
