import type { Role } from '@coppice/core';
import type { Command } from 'commander';
import { renderNewToken, renderTokens } from '../views/people';
import type { Context } from './context';
import { reasonOption } from './edit-options';
import { roleOption } from './people';
import { identifier, notEmpty, wholeNumber } from './values';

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
