import { z } from 'zod';
import { ROLES } from '../base/access';
import { oneOf } from '../definitions/fields';
import { done, line, reason, route } from './route-parts';

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.email, 'must be an email address, such as ada@example.com');

export const PASSWORD_LENGTH = { min: 8, max: 128 };
export const newPassword = z
  .string()
  .min(PASSWORD_LENGTH.min, `must have at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `must have at most ${PASSWORD_LENGTH.max} characters`);
export const givenPassword = z.string().max(1000);

// Angle brackets would let a name pass for another's address in a commit message.
export const personName = line(100).regex(/^[^<>]*$/, 'must not contain < or >');

const role = oneOf(ROLES);

const identitySchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  kind: z.enum(['person', 'ci']),
  role: z.enum(ROLES),
});

const userViewSchema = identitySchema.extend({
  owner: z.boolean().describe('The account of whoever runs the server. Always an admin'),
  sign_in: z.array(z.enum(['password', 'sso'])),
  invited: z.boolean().describe('Has yet to set a password or to use single sign-on'),
  projects: z.array(z.string()).describe('The restricted projects that they are a member of'),
  created_at: z.string(),
});
export type UserView = z.infer<typeof userViewSchema>;

const userWithLink = userViewSchema.extend({
  url: z.string().nullable().describe('With no password given: a one-time link that sets one'),
  expires_at: z.string().nullable(),
});
export type UserWithLink = z.infer<typeof userWithLink>;

const tokenViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  start: z.string().describe('The first characters of the token'),
  user: z.string().describe('The email address of its account'),
  ci: z.boolean(),
  role: z.enum(ROLES).describe('What it may do now'),
  created_at: z.string(),
  last_used_at: z.string().nullable(),
  expires_at: z.string().nullable(),
});
export type TokenView = z.infer<typeof tokenViewSchema>;

export const newTokenSchema = tokenViewSchema.extend({
  token: z.string().describe('Shown only now'),
});
export type NewToken = z.infer<typeof newTokenSchema>;

const membersSchema = z.object({
  project: z.string(),
  restricted: z.boolean().describe('Only its members and admins see it'),
  members: z.array(identitySchema),
});
export type MembersView = z.infer<typeof membersSchema>;

const accountViewSchema = identitySchema.extend({
  projects: z.union([z.literal('all'), z.array(z.string()).readonly()]),
  token: z.object({ id: z.string(), name: z.string(), limited: z.boolean() }).nullable(),
  has_password: z.boolean(),
});
export type AccountView = z.infer<typeof accountViewSchema>;

const user = z.object({ email: emailSchema, reason });
const project = z.object({ project: line(200) });

export const accountRoutes = {
  users: {
    list: route('GET', '/users', 'List people, and accounts for CI').output(
      z.object({ users: z.array(userViewSchema) }),
    ),
    create: route('POST', '/users', 'Add a person, with a password or an invitation link')
      .input(user.extend({ role, name: personName.optional(), password: newPassword.optional() }))
      .output(userWithLink),
    update: route('PATCH', '/users/{email}', "Change someone's role or name")
      .input(
        user.extend({
          role: role.optional(),
          name: personName.optional(),
          if_role: role.optional().describe('Refuse if their role is now another'),
        }),
      )
      .output(userViewSchema),
    resetPassword: route('POST', '/users/{email}/reset-password', 'End their password and sessions')
      .input(user.extend({ password: newPassword.optional() }))
      .output(userWithLink),
    remove: route('POST', '/users/{email}/remove', "End all of someone's access")
      .input(user)
      .output(userViewSchema),
  },
  members: {
    list: route('GET', '/members', 'Who may see a project').input(project).output(membersSchema),
    restrict: route('POST', '/members/restrict', 'Limit a project to its members, or open it')
      .input(project.extend({ restricted: z.boolean(), reason }))
      .output(membersSchema),
    add: route('POST', '/members', 'Add a member to a restricted project')
      .input(project.extend(user.shape))
      .output(membersSchema),
    remove: route('POST', '/members/remove', 'Take a member off a project')
      .input(project.extend(user.shape))
      .output(membersSchema),
  },
  tokens: {
    list: route('GET', '/tokens', 'List your tokens')
      .input(z.object({ all: z.boolean().optional().describe("Everyone's. For admins") }))
      .output(z.object({ tokens: z.array(tokenViewSchema) })),
    create: route('POST', '/tokens', 'Make a token')
      .input(
        z.object({
          name: line(100).default('token'),
          role: role.optional().describe('Default: yours as it changes, or author for CI'),
          expires_in_days: z.int().min(1).max(3650).optional(),
          ci: z.boolean().optional().describe('For an account of this name that is no person'),
        }),
      )
      .output(newTokenSchema),
    revoke: route('POST', '/tokens/revoke', 'Revoke a token')
      .input(z.object({ token: line(200).describe('Its id, an end of that, or its name'), reason }))
      .output(tokenViewSchema),
  },
  account: {
    get: route('GET', '/account', 'Who is asking').output(accountViewSchema),
    changePassword: route('POST', '/account/password', 'Change your password')
      .input(z.object({ current_password: givenPassword.default(''), password: newPassword }))
      .output(done),
    approveLogin: route('POST', '/account/logins', 'Let a waiting "agents login" act as you')
      .input(
        z.object({ challenge: z.string().regex(/^[0-9a-f]{64}$/, 'is cut short or mistyped') }),
      )
      .output(done),
  },
};
