import type { HostReview, PullRecord } from '@coppice/core/plan';
import { z } from 'zod';

// What Coppice needs of a code host, in words that fit GitHub and GitLab alike.

/** It becomes a link in the dashboard, so nothing but a web address will do. */
export const webUrl = z.url({ protocol: /^https?$/ });

export interface Proposal {
  title: string;
  body: string;
  head: string;
  base: string;
}

export interface HostUser {
  id: number;
  name: string;
}

export interface FailedJob {
  id: string;
  name: string;
  url: string | null | undefined;
  readLog(): Promise<string>;
}

export interface HostCi extends Pick<PullRecord, 'ci' | 'isCiRunning'> {
  failed: FailedJob[];
}

export interface HostPull extends Pick<PullRecord, 'state'> {
  /** Undefined while the host works it out. */
  hasConflict: boolean | undefined;
  head: string;
  base: string;
  readCi(): Promise<HostCi>;
}

export interface HostComment {
  id: string;
  thread: string;
  replyTo: string;
  /** Null if the account has been deleted. */
  author: HostUser | null;
  body: string;
  asksForWork: boolean;
  /** The line counts in that commit. It is null for a removed line, and for a whole file. */
  place?: { path: string; line: number | null; commit: string };
}

export interface HostIssue {
  id: string;
  url: string;
  title: string;
  body: string;
  comments: Pick<HostComment, 'author' | 'body'>[];
}

/** One repository on a host. */
export interface CodeHost {
  /** The address of a branch's pull request, be it open, closed or merged. */
  findPull(branch: string): Promise<string | undefined>;
  openPull(proposal: Proposal): Promise<string>;
  readPull(number: number): Promise<HostPull>;
  readDiscussion(number: number): Promise<{ reviews: HostReview[]; comments: HostComment[] }>;
  reply(number: number, replyTo: string, body: string): Promise<void>;
  /** Undefined if the commit has no such file. */
  readFile(commit: string, path: string): Promise<string | undefined>;
  mayWrite(user: HostUser): Promise<boolean>;
  listLabelled(label: string): Promise<{ id: string; number: number; url: string }[]>;
  whoLabelled(number: number, label: string): Promise<HostUser | undefined>;
  readIssue(number: number): Promise<HostIssue>;
  commentOnIssue(number: number, body: string): Promise<void>;
}
