import { aRole, ROLES, type Role } from '@coppice/core';
import { type Command, Option } from 'commander';
import { passwordFromStdin } from '../terminal/password';
import { renderUsers, wayIn } from '../views/people';
import type { Context } from './context';
import { reasonOption } from './edit-options';
import { identifier } from './values';

interface UserOptions {
  role: Role;
  name?: string;
  reason?: string;
  passwordStdin?: boolean;
}

export const roleOption = (description: string, flag = '--role'): Option =>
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
