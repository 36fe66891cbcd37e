import { z } from 'zod';
import type { Person } from '../base/person';
import type { Revisions } from '../content/base';
import type { FileVersion } from '../content/changeset';
import type { Gate } from '../definitions/profile';
import type { ApprovalRules } from '../definitions/project';

/** A person's reply to a gate or a question. */
export interface Verdict {
  gate: Gate | 'question';
  hash: string;
  approved: boolean;
  text: string | null;
  by: Person;
  at: number;
}

/** Someone who shaped the content of a plan's tree. `how` ends a sentence about them. */
export interface Contributor {
  by: Person;
  how: string;
}

/** A request for changes. It outlasts any change of the content. */
export interface Objection {
  by: Person;
  reason: string;
  at: number;
}

/** What a reviewer saw of a changeset. */
export interface Reviewed {
  /** A hash of its lines with their context. */
  lines: string;
  paths: string[];
  /** What each of those paths held before the change. Absent from what was stored earlier. */
  bases?: (FileVersion | null)[];
}

export interface Waiver {
  /** The name of the check. */
  name: string;
  by: Person;
  reason: string;
}

export const opinionSchema = z.object({
  by: z.string().describe('The review actor'),
  summary: z.string(),
  parts: z
    .array(z.object({ part: z.string(), met: z.enum(['yes', 'no', 'unsure']), where: z.string() }))
    .describe('Empty if it gave no review'),
  comments: z
    .array(z.object({ path: z.string(), line: z.int(), body: z.string() }))
    .describe('Each is also a thread'),
});

/** A review actor's advice on whether the work meets its definition of done. It passes no gate. */
export type Opinion = z.infer<typeof opinionSchema>;

/** What people have said to a plan. */
export interface Review {
  verdicts: Verdict[];
  /** On a root, those who shaped the content of any plan in its tree. */
  contributors: Contributor[];
  objections: Objection[];
  waivers: Waiver[];
  /** With a hash of the lines that it is about. */
  opinion?: Opinion & { lines: string };
  /** A person's own, which stands in place of the one that is made from the work. */
  commitMessage: string | null;
  /** The approved changeset whose target moved. It has a `hash` for as long as its approvals may be carried over. */
  beforeDrift?: Reviewed & { hash?: string; revisions: Revisions };
  /** On a root, the rules and the approvals with which it last passed its apply gate. */
  passed: { rules?: ApprovalRules; approvers: Person[] } | null;
}

/** No earlier approval will be carried over. What others wrote meanwhile is still watched for. */
export function endCarrying({ beforeDrift }: Review): void {
  if (beforeDrift) beforeDrift.hash = undefined;
}

export function emptyReview(): Review {
  return {
    verdicts: [],
    contributors: [],
    objections: [],
    waivers: [],
    commitMessage: null,
    passed: null,
  };
}
