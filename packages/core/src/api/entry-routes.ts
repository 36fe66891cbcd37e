import { oc } from '@orpc/contract';
import { z } from 'zod';
import {
  emailSchema,
  givenPassword,
  newPassword,
  newTokenSchema,
  personName,
} from './account-routes';
import { done, line } from './route-parts';

const post = (path: `/${string}`) => oc.route({ method: 'POST', path });
const credentials = z.object({ email: emailSchema, password: givenPassword });
const secret = line(200);
const tokenName = line(100).default('agents login');

/** The ways in. They stand apart from the API, so that every route there needs credentials. */
export const entryContract = {
  signIn: post('/sign-in/email').input(credentials).output(done),
  signOut: post('/sign-out').output(done),
  singleSignOn: post('/sign-in/sso')
    .input(z.object({ next: z.string().max(2000).optional() }))
    .output(z.object({ url: z.string() })),
  readLink: post('/password-link')
    .input(z.object({ secret }))
    .output(z.object({ email: z.string(), name: z.string() })),
  setPassword: post('/set-password')
    .input(z.object({ secret, password: newPassword, name: personName.optional() }))
    .output(done),
  tokenForPassword: post('/token')
    .input(credentials.extend({ name: tokenName }))
    .output(newTokenSchema),
  /** Null until someone has approved the SHA-256 of `secret` in the dashboard, at `origin`. */
  tokenForApproval: post('/token/approved')
    .input(z.object({ secret, name: tokenName }))
    .output(z.object({ granted: newTokenSchema.nullable(), origin: z.string() })),
};
export type EntryContract = typeof entryContract;

/** What the terminal and the browser both show, so that a person can tell that they belong together. */
export function loginCode(challenge: string): string {
  return `${challenge.slice(0, 4)}-${challenge.slice(4, 8)}`.toUpperCase();
}

/** Where to go after signing in: a path on this site, whatever was asked for. */
export function localPath(asked: unknown): string {
  return typeof asked === 'string' && /^\/(?!\/)[!-[\]-~]*$/.test(asked) ? asked : '/';
}
