import { ARCHIVING_MEANS, type DefinitionKind, RENAMING_MEANS } from '@coppice/core';
import type { Command } from 'commander';
import { lines } from '../terminal/layout';
import { renderUses } from '../views/definitions';
import type { Context } from './context';
import { reasonOption } from './edit-options';
import { identifier } from './values';

interface Options {
  reason?: string;
}

/** `uses`, `archive`, `restore` and `rename`. */
export function addUpkeepCommands(
  group: Command,
  { api, output }: Context,
  kind: DefinitionKind,
): void {
  const routes = api[`${kind}s`];
  const title = kind.charAt(0).toUpperCase() + kind.slice(1);
  const command = (verb: string, description: string): Command =>
    group
      .command(verb)
      .description(description)
      .argument('<name>', 'its name; local/ may be left out', identifier('name'));

  /** Only for a person to read, so a server of an earlier release may leave it unanswered. */
  const tellUses = async (name: string): Promise<void> => {
    if (output.isJson) return;
    const uses = await api.uses({ kind, name }).catch(() => undefined);
    if (uses) output.note(uses, renderUses);
  };

  command('uses', 'show what uses it: what archiving or renaming would touch').action(
    async (name: string) => output.result(await api.uses({ kind, name }), renderUses),
  );

  for (const [verb, archived, description] of [
    ['archive', true, 'stop it from being used; its plans carry on'],
    ['restore', false, 'make an archived one available again'],
  ] as const) {
    command(verb, description)
      .addOption(reasonOption())
      .action(async (name: string, { reason }: Options) => {
        if (archived) await tellUses(name);
        const changed = await routes.archive({ name, archived, reason });
        output.result(changed, (it) => `${title} ${it.name} is ${it.state}.`);
        if (archived && !output.isJson) output.note(ARCHIVING_MEANS[kind]);
      });
  }

  command('rename', 'give it another name, wherever it is named')
    .argument('<new-name>', 'the name that it is to have', identifier('name'))
    .addOption(reasonOption())
    .action(async (name: string, to: string, { reason }: Options) => {
      await tellUses(name);
      output.result(await routes.rename({ name, to, reason }), (it) =>
        lines(`Renamed the ${kind} to ${it.name}.`, RENAMING_MEANS),
      );
    });
}
