import { Command } from 'commander';
import { addAuditCommand } from './commands/audit';
import { addCommentCommands } from './commands/comments';
import { addConfigCommands } from './commands/config';
import type { Context } from './commands/context';
import { addCostsCommand } from './commands/costs';
import { addDefinitionCommands } from './commands/definitions';
import { addFreezeCommands } from './commands/freeze';
import { addInboxCommands } from './commands/inbox';
import { addInvariantCommands } from './commands/invariants';
import { addLoginCommands } from './commands/login';
import { addOperationCommands } from './commands/operations';
import { addUserCommands } from './commands/people';
import { addAskCommand } from './commands/plan-ask';
import { addEditingCommands } from './commands/plan-editing';
import { addFollowCommands } from './commands/plan-follow';
import { addGateCommands } from './commands/plan-gates';
import { addReadCommands } from './commands/plan-read';
import { addRecoveryCommands } from './commands/plan-recovery';
import { addDo, addUse } from './commands/plan-start';
import { addSteeringCommands } from './commands/plan-steering';
import { addTeamReviewCommands } from './commands/plan-team';
import { addVariantCommands } from './commands/plan-variants';
import { addSecretCommands } from './commands/secrets';
import { addServerCommands } from './commands/server';
import { addTokenCommands } from './commands/tokens';
import { addWebhookCommands } from './commands/webhooks';
import { version } from './installation';

const EXIT_HELP = `
Exit status: 0 done, 1 refused or failed, 2 wrong usage.
After a wait: 0 applied, 1 failed or cancelled, 3 waiting for a person, 4 timed out.`;

export function buildProgram(context: Context): Command {
  const program = new Command('agents')
    .description('Coppice: hand real work to coding agents and stay in control.')
    .version(version())
    .option('--json', 'print one JSON value')
    .configureHelp({ showGlobalOptions: true })
    // Its errors are thrown instead, to be printed like every other.
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText('after', EXIT_HELP);

  program.commandsGroup('Work:');
  addDo(program, context);
  const plans = program.command('plan').description('start, read, approve and correct plans');
  plans.commandsGroup('Start:');
  addUse(plans, context);
  plans.commandsGroup('Read:');
  addReadCommands(plans, context);
  plans.commandsGroup('Answer a gate:');
  addGateCommands(plans, context);
  plans.commandsGroup('Review as a team:');
  addSteeringCommands(plans, context);
  addAskCommand(plans, context);
  addEditingCommands(plans, context);
  addTeamReviewCommands(plans, context);
  plans.commandsGroup('Change course:');
  addRecoveryCommands(plans, context);
  addVariantCommands(plans, context);
  plans.commandsGroup('After Apply:');
  addFollowCommands(plans, context);
  addCommentCommands(program, context);
  addInboxCommands(program, context);
  addCostsCommand(program, context);

  program.commandsGroup('Define:');
  addDefinitionCommands(program, context);
  addInvariantCommands(program, context);
  addSecretCommands(program, context);

  program.commandsGroup('People and access:');
  addLoginCommands(program, context);
  addUserCommands(program, context);
  addTokenCommands(program, context);
  addAuditCommand(program, context);

  program.commandsGroup('Run Coppice:');
  addServerCommands(program, context);
  addOperationCommands(program, context);
  addConfigCommands(program, context);
  addFreezeCommands(program, context);
  addWebhookCommands(program, context);
  program.helpCommand('help [command]', 'show the help of a command');
  return program;
}
