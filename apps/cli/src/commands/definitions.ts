import {
  DEFINITION_KINDS,
  type DefinitionKind,
  type DefinitionUpload,
  type DefinitionView,
} from '@coppice/core';
import type { Command } from 'commander';
import { readDefinition, readDefinitionFolder } from '../client/definition-files';
import { paragraphs, table } from '../terminal/layout';
import { renderDefinitions, renderSync } from '../views/definitions';
import { DRY_RUN } from '../views/previews';
import { ago } from '../views/words';
import { addActorCommands } from './actors';
import type { Context } from './context';
import { addUpkeepCommands } from './definition-upkeep';
import { reasonOption, versionOption } from './edit-options';
import { addMemberCommands } from './members';
import { addProjectSetupCommands } from './project-setup';
import { identifier, wholeNumber } from './values';

const DESCRIPTIONS: Record<DefinitionKind, string> = {
  project: 'repositories, with their setup and checks',
  actor: 'models, coding agents and playbooks that do the work',
  action: 'reusable descriptions of work',
  profile: 'which gates ask a person',
};

type SaveInput = DefinitionUpload & { version?: number; reason?: string };
type SaveOptions = { file: string; ifVersion?: number; reason?: string };

/** What the routes of every kind have in common. */
interface Routes<Kind extends DefinitionKind> {
  list(input: { archived?: boolean }): Promise<Record<`${Kind}s`, DefinitionView<Kind>[]>>;
  get(input: { name: string }): Promise<DefinitionView<Kind>>;
  create(input: SaveInput): Promise<DefinitionView<Kind>>;
  update(input: SaveInput): Promise<DefinitionView<Kind>>;
}

function addKind<Kind extends DefinitionKind>(
  program: Command,
  { api, output }: Context,
  kind: Kind,
): Command {
  const routes = api[`${kind}s`] as unknown as Routes<Kind>;
  const group = program.command(kind).description(DESCRIPTIONS[kind]);

  for (const [verb, done, description] of [
    ['create', 'Created', `register the ${kind} in a file`],
    ['update', 'Updated', `replace the ${kind} that a file names`],
  ] as const) {
    const command = group
      .command(verb)
      .description(description)
      .requiredOption('-f, --file <file>', 'YAML or JSON; - for standard input')
      .addOption(reasonOption())
      .action(async ({ file, ifVersion: version, reason }: SaveOptions) =>
        output.result(
          await routes[verb]({ ...(await readDefinition(file)), version, reason }),
          ({ name }) => `${done} ${kind} ${name}.`,
        ),
      );
    if (verb === 'update') command.addOption(versionOption(wholeNumber(1, 2 ** 31)));
  }

  group
    .command('list')
    .description(`list ${kind}s`)
    .option('--archived', `include archived ${kind}s`)
    .action(async (options: { archived?: boolean }) =>
      output.result(await routes.list(options), (all) => renderDefinitions(kind, all[`${kind}s`])),
    );

  if (kind === 'project')
    group
      .command('watches')
      .description('show how the search for labelled issues is going')
      .argument('<name>', 'its name; local/ may be left out', identifier('name'))
      .action(async (name: string) =>
        output.result(await api.projects.watches({ name }), ({ watches }) =>
          table(
            ['Resource', 'Last look', 'Problem'],
            watches.map((it) => [
              it.resource,
              it.checked_at ? ago(it.checked_at) : 'not yet',
              it.problem ?? 'none',
            ]),
            'It watches no issues.',
          ),
        ),
      );

  group
    .command('show')
    .description(`print one ${kind} as YAML`)
    .argument('<name>', 'its name; local/ may be left out', identifier('name'))
    .action(async (name: string) =>
      output.result(await routes.get({ name }), ({ source, state }) =>
        (state === 'archived' ? `# archived\n${source}` : source).trimEnd(),
      ),
    );
  return group;
}

export function addDefinitionCommands(program: Command, context: Context): void {
  for (const kind of DEFINITION_KINDS) {
    const group = addKind(program, context, kind);
    addUpkeepCommands(group, context, kind);
    if (kind === 'project') addMemberCommands(group, context);
    if (kind === 'project') addProjectSetupCommands(group, context);
    if (kind === 'actor') addActorCommands(group, context);
  }

  program
    .command('sync')
    .description('create or update every definition in a folder: all or none')
    .argument('<dir>', 'a folder of .yaml, .yml and .json files')
    .option('--dry-run', 'validate them, and change nothing')
    .addOption(reasonOption())
    .action(async (folder: string, { dryRun, reason }: { dryRun?: boolean; reason?: string }) => {
      const synced = await context.api.sync({
        files: await readDefinitionFolder(folder),
        dry_run: dryRun,
        reason,
      });
      context.output.result(synced, (shown) => paragraphs(renderSync(shown), dryRun && DRY_RUN));
    });
}
