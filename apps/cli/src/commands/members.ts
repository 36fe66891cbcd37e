import type { Command } from 'commander';
import { renderMembers } from '../views/people';
import type { Context } from './context';
import { reasonOption } from './edit-options';
import { identifier } from './values';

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
