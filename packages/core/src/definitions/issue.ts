import { CoppiceError } from '../base/errors';
import { clip, count } from '../base/text';
import type { Project } from './project';
import { codeHostOf, remoteKey } from './remote';

// An issue on a code host, from which a plan can start.

export interface IssueAddress extends Pick<IssueText, 'id' | 'url'> {
  resource: string;
  number: number;
}

export interface IssueText {
  /** The host's own id for it, which outlasts a change of its address. */
  id: string;
  url: string;
  title: string;
  body: string;
  /** Only those of people who may write to the repository. */
  comments: { by: string; body: string }[];
  leftOut: number;
}

// GitLab also calls an issue a work item.
const ISSUE_URL =
  /^(https?:\/\/[^\s?#]+?)(?:\/-)?\/(?:issues|work_items)\/([1-9]\d{0,8})\/?(?:[?#]\S*)?$/;

export function isIssueUrl(text: string): boolean {
  return ISSUE_URL.test(text.trim());
}

/** A token goes only to its own resource's host, so an issue must belong to some project's repository. */
export function locateIssue(
  projects: readonly Project[],
  url: string,
): { project: Project; resource: string; number: number } {
  const [, repository, number] = ISSUE_URL.exec(url.trim()) ?? [];
  if (!repository)
    throw new CoppiceError(
      'invalid',
      'That is not the address of an issue, such as https://github.com/acme/shop/issues/12.',
    );
  const found = projects.flatMap((project) => {
    const resource = project.resources.find(
      (it) => it.token_env && codeHostOf(it) && remoteKey(it.location) === remoteKey(repository),
    );
    return resource ? { project, resource: resource.name, number: Number(number) } : [];
  });
  const [only, another] = found;
  if (only && !another) return only;
  throw new CoppiceError(
    'invalid',
    another
      ? `Several projects have ${repository}. Name one: ${found.map(({ project }) => project.name).join(', ')}.`
      : `To read that issue, the project needs a resource with ${repository} as its location, a token_env and a known host.`,
  );
}

const MAX_BODY = 20_000;
const MAX_DISCUSSION = 20_000;

/** The goal of a plan that starts from an issue. Its first line is the issue's title. */
export function describeIssue(issue: IssueText, intent?: string): string {
  const discussion = issue.comments.map(({ by, body }) => `${by} wrote:\n${body}`).join('\n\n');
  return [
    issue.title,
    `Resolve the issue ${issue.url}, which says:`,
    clip(issue.body, MAX_BODY) || '(Nothing more than its title.)',
    discussion && `Its discussion:\n\n${clip(discussion, MAX_DISCUSSION)}`,
    issue.leftOut > 0 &&
      `No part of the request: ${count(issue.leftOut, 'comment')} by people with no write access.`,
    intent && `The person who started this plan adds:\n${intent}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
