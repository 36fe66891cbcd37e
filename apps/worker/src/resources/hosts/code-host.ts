import { z } from 'zod';

/** It becomes a link in the dashboard, so nothing but a web address will do. */
export const webUrl = z.url({ protocol: /^https?$/ });

export interface Proposal {
  title: string;
  body: string;
  head: string;
  base: string;
}

/** How one code host's API names the two requests that a pull request takes. */
export interface CodeHost {
  title: string;
  /** The API's address, given that of the site. */
  apiOf(site: URL): string;
  headers: Record<string, string>;
  /** Where a repository's pull requests are listed and created. */
  collection(repository: string): string;
  /** The query for every pull request that a branch has ever had. */
  query(repository: string, head: string): Record<string, string>;
  creation(proposal: Proposal): object;
  /** Reads what matters of one pull request. */
  pull: z.ZodType<{ url: string; head: string }>;
}
