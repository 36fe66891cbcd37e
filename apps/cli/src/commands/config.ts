import type { Command } from 'commander';
import { readDefinition } from '../client/definition-files';
import { table } from '../terminal/layout';
import type { Context } from './context';
import { type EditOptions, editInput, reasonOption, versionOption } from './edit-options';
import { identifier } from './values';

/** A value as `config set` reads it. */
function asTyped(value: unknown): string {
  return (Array.isArray(value) ? value.join(',') : String(value ?? '')) || 'none';
}

export function addConfigCommands(program: Command, { api, output }: Context): void {
  const group = program.command('config').description("the server's settings");
  const list = async (): Promise<void> =>
    output.result(await api.settings.list(), ({ settings }) => {
      const rows = settings.map(({ key, value, description }) => [
        key,
        description,
        asTyped(value),
      ]);
      return table(['Setting', 'Meaning', 'Value'], rows, 'No settings.');
    });

  group.command('list').description('list every setting').action(list);

  group
    .command('get')
    .description("print a setting's value")
    .argument('[key]', 'the setting (default: all)', identifier('key'))
    .action(async (key: string | undefined) =>
      key ? output.result(await api.settings.get({ key }), ({ value }) => asTyped(value)) : list(),
    );

  group
    .command('set')
    .description('change a setting')
    .argument('<key>', 'the setting', identifier('key'))
    .argument('<value>', 'commas separate a list, and "none" empties one')
    .addOption(versionOption())
    .addOption(reasonOption())
    .action(async (key: string, value: string, options: EditOptions) =>
      output.result(
        await api.settings.set({ key, value, ...editInput(options) }),
        (set) => `${set.key} = ${asTyped(set.value)}`,
      ),
    );

  group
    .command('export')
    .description('print the settings and global invariants as YAML')
    .action(async () =>
      output.result(await api.configuration.export(), ({ source }) => source.trimEnd()),
    );

  group
    .command('import')
    .description('replace all settings and global invariants with those of a file')
    .requiredOption('-f, --file <file>', 'as "export" prints it; - for standard input')
    .addOption(versionOption())
    .addOption(reasonOption())
    .action(async (options: EditOptions & { file: string }) =>
      output.result(
        await api.configuration.import({
          ...(await readDefinition(options.file)),
          ...editInput(options),
        }),
        () => 'Replaced the settings and global invariants.',
      ),
    );
}
