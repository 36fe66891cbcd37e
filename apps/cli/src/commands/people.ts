import { aRole, ROLES, type Role } from '@coppice/core';
import { type Command, Option } from 'commander';
import { passwordFromStdin } from '../terminal/password';
import { renderMembers, renderNewToken, renderTokens, renderUsers, wayIn } from '../views/people';
import type { Context } from './context';
import { reasonOption } from './edit-options';
import { identifier, notEmpty, wholeNumber } from './values';

interface UserOptions {
  role: Role;
  name?: string;
  reason?: string;
  passwordStdin?: boolean;
}

const roleOption = (description: string, flag = '--role'): Option =>
  new Option(`${flag} <role>`, description).choices(ROLES);

const passwordIf = async (isWanted?: boolean) => (isWanted ? passwordFromStdin() : undefined);

export function addUserCommands(program: Command, { api, output }: Context): void {
  const group = program.command('user').description('the people who can sign in');
  const about = (verb: string, description: string): Command =>
    group
      .command(verb)
      .description(description)
      .argument('<email>', 'their email address', identifier('email'))
      .addOption(reasonOption());
  const STDIN = 'read a password from standard input, instead of making a link';

  about('create', 'add a person, and print the link that invites them')
    .addOption(roleOption('what they may do').makeOptionMandatory())
    .option('--name <name>', 'what to call them (default: from the address)')
    .option('--password-stdin', STDIN)
    .action(async (email: string, { passwordStdin, ...fields }: UserOptions) =>
      output.result(
        await api.users.create({ ...fields, email, password: await passwordIf(passwordStdin) }),
        (user) => wayIn(`Added ${user.email} as ${aRole(user.role)}.`, user),
      ),
    );

  group
    .command('list')
    .description('list people, and accounts for CI')
    .action(async () => output.result(await api.users.list(), renderUsers));

  about('update', "change someone's role or name")
    .addOption(roleOption('what they may do'))
    .addOption(roleOption('refuse unless this is still their role', '--if-role'))
    .option('--name <name>', 'what to call them')
    .action(async (email: string, { ifRole, ...fields }: UserOptions & { ifRole?: Role }) =>
      output.result(
        await api.users.update({ ...fields, email, if_role: ifRole }),
        (user) => `${user.name} <${user.email}> is ${aRole(user.role)}.`,
      ),
    );

  about('reset-password', "end someone's password and sessions, and print a link for a new one")
    .option('--password-stdin', STDIN)
    .action(async (email: string, { passwordStdin, reason }: UserOptions) =>
      output.result(
        await api.users.resetPassword({ email, reason, password: await passwordIf(passwordStdin) }),
        (user) => wayIn(`Reset the password of ${user.email}. Their tokens still work.`, user),
      ),
    );

  about('remove', "end all of someone's access at once").action(
    async (email: string, { reason }: UserOptions) =>
      output.result(await api.users.remove({ email, reason }), (user) => `Removed ${user.email}.`),
  );
}

interface TokenOptions {
  name?: string;
  role?: Role;
  expiresInDays?: number;
  ci?: boolean;
}

export function addTokenCommands(program: Command, { api, output }: Context): void {
  const group = program.command('token').description('API tokens, for scripts and for CI');
  group
    .command('create')
    .description('make a token, and print it once')
    .argument('[name]', 'what it is for', notEmpty)
    .option('--name <name>', 'the same, as an option', notEmpty)
    .addOption(roleOption('the most that it may do (default: yours; author for CI)'))
    .option('--expires-in-days <n>', 'default: never', wholeNumber(1, 3650))
    .option('--ci', 'for an account of this name that is no person, and outlasts you')
    .action(async (given: string | undefined, { name, role, ci, expiresInDays }: TokenOptions) => {
      const wanted = { name: given ?? name, role, ci, expires_in_days: expiresInDays };
      const made = await api.tokens.create(wanted);
      // Only the token is on standard output, so that a script can capture it.
      output.result(made, ({ token }) => token);
      if (!output.isJson) output.note(made, renderNewToken);
    });

  group
    .command('list')
    .description('list your tokens')
    .option('--all', "everyone's, with those for CI")
    .action(async (options: { all?: boolean }) =>
      output.result(await api.tokens.list(options), renderTokens),
    );

  group
    .command('revoke')
    .description('end a token at once')
    .argument('<token>', 'its id, a unique end of that, or its name', identifier('token'))
    .addOption(reasonOption())
    .action(async (token: string, { reason }: { reason?: string }) =>
      output.result(
        await api.tokens.revoke({ token, reason }),
        ({ name, user }) => `Revoked the token "${name}" of ${user}.`,
      ),
    );
}

export function addMemberCommands(projects: Command, { api, output }: Context): void {
  const about = (verb: string, description: string): Command =>
    projects
      .command(verb)
      .description(description)
      .argument('<name>', "the project's name", identifier('name'));

  about('members', 'show who may see a project').action(async (project: string) =>
    output.result(await api.members.list({ project }), renderMembers),
  );
  for (const [verb, restricted, description] of [
    ['restrict', true, 'hide a project from all but its members and admins'],
    ['unrestrict', false, 'open a project to everyone, and forget its members'],
  ] as const) {
    about(verb, description)
      .addOption(reasonOption())
      .action(async (project: string, { reason }: { reason?: string }) =>
        output.result(await api.members.restrict({ project, restricted, reason }), renderMembers),
      );
  }
  for (const [verb, description] of [
    ['add', 'let someone see a restricted project'],
    ['remove', 'take someone off a restricted project'],
  ] as const) {
    about(`${verb}-member`, description)
      .argument('<email>', 'their email address', identifier('email'))
      .addOption(reasonOption())
      .action(async (project: string, email: string, { reason }: { reason?: string }) =>
        output.result(await api.members[verb]({ project, email, reason }), renderMembers),
      );
  }
}
