import { z } from 'zod';
/** What an entry is about. An entry's `event` is one of these, a dot, and a verb in the past tense. */
export const AUDIT_TOPICS = [
  'plan',
  'comment',
  'project',
  'actor',
  'action',
  'profile',
  'invariant',
  'setting',
  'secret',
  'webhook',
  'user',
  'token',
  'session',
] as const;
export type AuditTopic = (typeof AUDIT_TOPICS)[number];

/** Entries on these are for admins, and for the person that they concern. */
export const PRIVATE_TOPICS: readonly AuditTopic[] = [
  'user',
  'token',
  'session',
  'webhook',
  'secret',
];

export interface AuditEvent {
  event: `${AuditTopic}.${string}`;
  /** The id of the plan, or the name or address of whatever else it is about. */
  subject: string;
  /** One line with no subject, such as "Approved the apply gate". */
  summary: string;
  /** Hides the entry from those who may not see this project. */
  project?: string;
  before?: unknown;
  after?: unknown;
  reason?: string;
}

const URL_CREDENTIALS = /(\b[a-z][a-z0-9+.-]{0,20}:\/\/)[^\s/"]{1,500}@/gi;
const URL_KEYS = /([?&][\w-]{0,40}(?:key|token|secret|password)=)[^\s&#"'$`]+/gi;
const PASSWORD_LINKS = /(\/welcome#)[\w-]{20,}/g;
const TOKENS = /\b(coppice_|whsec_)[\w+/=-]{20,}/g;

/** Takes out the secrets that can be told by their shape, since no entry can be edited later. */
export function withoutSecrets(text: string): string {
  return [URL_KEYS, PASSWORD_LINKS, TOKENS].reduce(
    (rest, shape) => rest.replace(shape, '$1[hidden]'),
    text.replace(URL_CREDENTIALS, '$1[hidden]@'),
  );
}

export const auditEntrySchema = z.object({
  seq: z.int().describe('Rises with each entry, with gaps'),
  at: z.string(),
  actor: z
    .object({ id: z.string(), name: z.string(), email: z.string() })
    .nullable()
    .describe('Null for Coppice itself, and for a failed sign-in'),
  token: z.string().nullable().describe('The name of the token that was used'),
  event: z.string(),
  subject: z.string().describe("A plan's id, or the name or address of something else"),
  project: z.string().nullable(),
  summary: z.string(),
  before: z.unknown(),
  after: z.unknown(),
  reason: z.string().nullable(),
});

export type AuditEntry = z.infer<typeof auditEntrySchema>;
