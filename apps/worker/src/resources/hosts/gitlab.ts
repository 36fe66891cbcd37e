import { z } from 'zod';
import { type CodeHost, webUrl } from './code-host';

export const gitlab: CodeHost = {
  title: 'GitLab',
  apiOf: ({ origin }) => `${origin}/api/v4`,
  headers: { accept: 'application/json' },
  collection: (repository) => `projects/${encodeURIComponent(repository)}/merge_requests`,
  query: (_repository, head) => ({ state: 'all', source_branch: head }),
  creation: ({ title, body, head, base }) => ({
    title,
    description: body,
    source_branch: head,
    target_branch: base,
  }),
  pull: z
    .object({ web_url: webUrl, source_branch: z.string() })
    .transform(({ web_url, source_branch }) => ({ url: web_url, head: source_branch })),
};
