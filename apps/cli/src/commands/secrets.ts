import { type ApiOutputs, CoppiceError, MAX_SECRET_CHARACTERS } from '@coppice/core';
import type { Command } from 'commander';
import { agents } from '../installation';
import { paragraphs, table } from '../terminal/layout';
import { askPassword, readStdin } from '../terminal/password';
import { canPrompt } from '../terminal/prompt';
import { style } from '../terminal/style';
import { ago } from '../views/words';
import type { Context } from './context';

function renderSecrets({ secrets, missing, key_problem }: ApiOutputs['secrets']['list']): string {
  const rows = secrets.map((it) => [it.name, it.set_by, ago(it.set_at), it.used_by.join(', ')]);
  const none = `No stored secrets. To store one, run: ${agents('secret set NAME')}`;
  return paragraphs(
    table(['Secret', 'Set by', 'When', 'Named by'], rows, none),
    table(
      ['Not stored', 'Named by'],
      missing.map((it) => [it.name, it.used_by.join(', ')]),
      '',
    ),
    key_problem && style.yellow(key_problem),
  );
}

export function addSecretCommands(program: Command, { api, output }: Context): void {
  const group = program.command('secret').description('store keys and tokens for every worker');
  group
    .command('set')
    .description('store or replace a secret, from standard input or a hidden prompt')
    .argument('<name>', 'the variable that definitions name, such as ANTHROPIC_API_KEY')
    .allowExcessArguments()
    .action(async (name: string, _options: object, { args }: Command) => {
      // The usual messages would repeat the value.
      if (args.length > 1 || name.includes('='))
        throw new CoppiceError(
          'usage',
          'Give only the name. The value is asked for, or read from standard input, so that it stays out of your shell history.',
        );
      const value = canPrompt()
        ? await askPassword('Value')
        : await readStdin('value', MAX_SECRET_CHARACTERS);
      output.result(
        await api.secrets.set({ name, value }),
        (secret) =>
          `Stored ${secret.name}. Workers use it from now on, unless their own environment has it.`,
      );
    });
  group
    .command('list')
    .description('list the names of the stored secrets, and what uses each')
    .action(async () => output.result(await api.secrets.list(), renderSecrets));
  group
    .command('remove')
    .description('remove a stored secret')
    .argument('<name>')
    .action(async (name: string) =>
      output.result(await api.secrets.remove({ name }), ({ used_by }) =>
        used_by.length > 0
          ? `Removed ${name}, which is still named by ${used_by.join(', ')}.`
          : `Removed ${name}.`,
      ),
    );
}
