import { type Command, Option } from 'commander';
import { renderInvariants } from '../views/definitions';
import type { Context } from './context';
import { type EditOptions, editInput, reasonOption, versionOption } from './edit-options';
import { notEmpty, repeated } from './values';

interface Owner {
  project?: string;
  action?: string;
}

interface AddOptions extends Owner, EditOptions {
  name?: string;
  replace?: string;
  check?: string;
  protected?: string[];
  nonOverridable?: boolean;
}

export function addInvariantCommands(program: Command, { api, output }: Context): void {
  const group = program.command('invariant').description('rules that every plan must keep');
  const scoped = (name: string, description: string): Command =>
    group
      .command(name)
      .description(description)
      .addOption(
        new Option('--project <name>', 'of a project').argParser(notEmpty).conflicts('action'),
      )
      .addOption(new Option('--action <name>', 'of an action').argParser(notEmpty));

  scoped('add', 'add an invariant; global unless it is given an owner')
    .argument('<text>', 'the rule')
    .option('--name <name>', 'a short name (default: the text)')
    .option('--replace <name>', 'take the place of that invariant')
    .option('--check <command>', 'a command that must pass')
    .option('--protected <glob>', 'paths that cannot be changed (repeatable)', repeated)
    .option('--non-overridable', 'no project, action or plan may reword this global invariant')
    .addOption(versionOption())
    .addOption(reasonOption())
    .action(async (text: string, { nonOverridable, ...fields }: AddOptions) => {
      const added = await api.invariants.add({
        ...fields,
        ...editInput(fields),
        text,
        non_overridable: nonOverridable,
      });
      output.result(added, ({ scope, name }) => `Added the ${scope} invariant "${name}".`);
    });

  scoped('list', "list all invariants, or the global ones and an owner's").action(
    async (owner: Owner) => output.result(await api.invariants.list(owner), renderInvariants),
  );

  scoped('remove', 'remove an invariant')
    .argument('<name>', 'its name')
    .addOption(versionOption())
    .addOption(reasonOption())
    .action(async (name: string, owner: Owner & EditOptions) => {
      const removed = await api.invariants.remove({ ...owner, ...editInput(owner), name });
      output.result(removed, (shown) => `Removed the ${shown.scope} invariant "${shown.name}".`);
    });
}
