import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  type ApiOutputs,
  CoppiceError,
  isRemote,
  isTestUnderWay,
  type Proposal,
  toSource,
} from '@coppice/core';
import type { Command } from 'commander';
import { lines } from '../terminal/layout';
import { renderProjectTest, renderProposal } from '../views/proposal';
import { type Context, EXIT } from './context';
import { identifier, notEmpty } from './values';

const POLL_MS = 300;

/** The file of a new project, with these commands. */
export function sourceWith(
  file: ApiOutputs['projects']['propose']['file'],
  { setup, checks }: Pick<Proposal, 'setup' | 'checks'>,
): string {
  return toSource({
    ...file,
    setup: setup ?? undefined,
    checks: checks.length ? checks : undefined,
  });
}

function addPropose(projects: Command, { api, output }: Context): void {
  projects
    .command('propose')
    .description("print a project's file, with the setup and checks that its manifests call for")
    .argument('[location]', "a repository's path or URL", '.')
    .option('--token-env <name>', 'the secret or variable that holds a token for the URL', notEmpty)
    .action(async (given: string, { tokenEnv }: { tokenEnv?: string }) => {
      const location = isRemote(given) ? given : resolve(given);
      const proposed = await api.projects.propose({ location, token_env: tokenEnv });
      if (!output.isJson) output.note(proposed, renderProposal);
      output.result(proposed, ({ project, file, ...commands }) =>
        lines(
          project && `# The project ${project} has this repository already.`,
          sourceWith(file, commands).trimEnd(),
        ),
      );
    });
}

function addTest(projects: Command, { api, output }: Context): void {
  projects
    .command('test')
    .description("have a worker run the project's setup and checks on its base, in the sandbox")
    .argument('<name>', 'its name; local/ may be left out', identifier('name'))
    .action(async (project: string) => {
      let { test } = await api.projects.startTest({ project });
      let shown: string | undefined;
      while (test && isTestUnderWay(test)) {
        const running = test.commands.find(({ state }) => state === 'running')?.run;
        if (running && running !== shown && !output.isJson) output.note(`Running: ${running}`);
        shown = running;
        await pause(POLL_MS);
        ({ test } = await api.projects.readTest({ project }));
      }
      if (!test)
        throw new CoppiceError('conflict', 'Someone stopped the test, or changed the project.');
      output.result(test, renderProjectTest);
      process.exitCode = test.state === 'passed' ? EXIT.ok : EXIT.failed;
    });
}

export function addProjectSetupCommands(projects: Command, context: Context): void {
  addPropose(projects, context);
  addTest(projects, context);
}
