import {
  adviseOnFailure,
  describeFound,
  lastLines,
  type ProjectTest,
  type Proposal,
  type TestedCommand,
} from '@coppice/core';
import { withPastableCommands } from '../installation';
import { columns, indent, lines, paragraphs } from '../terminal/layout';
import { style } from '../terminal/style';

export function renderProposal(proposal: Proposal): string {
  const { setup, checks, hosts, found, notes } = proposal;
  const rows = [
    ...(setup ? [['setup', setup]] : []),
    ...checks.map(({ name, run }) => [name, run]),
  ];
  return lines(
    found.length > 0 && `Proposed from ${describeFound(proposal)}:`,
    rows.length > 0 && indent(columns(rows)),
    hosts.length > 0 && style.dim(`Setup downloads from ${hosts.join(', ')}.`),
    ...notes,
  );
}

const SHOWN_LINES = 40;

function describeEnd({ state, failure, required }: TestedCommand): string {
  if (failure) return `${failure}${required ? '' : ' (not required)'}`;
  return state === 'skipped' ? 'not run' : state;
}

export function renderProjectTest({ state, commands, error }: ProjectTest): string {
  if (error) return withPastableCommands(error.message);
  if (commands.length === 0) return 'The project has no setup and no checks.';
  const failures = commands
    .filter(({ failure }) => failure)
    .map((command) =>
      lines(
        style.bold(`$ ${command.run}`),
        lastLines(command.output, SHOWN_LINES),
        adviseOnFailure(command),
      ),
    );
  return paragraphs(
    ...failures,
    columns(commands.map((it) => [it.name, describeEnd(it)])),
    state === 'passed' ? style.green('The base passes.') : style.red('The base does not pass.'),
  );
}
