import { CoppiceError } from '@coppice/core';
import { type Command, CommanderError } from 'commander';
import { connect } from './client/api';
import { EXIT } from './commands/context';
import { buildProgram } from './program';
import { Output } from './terminal/output';

const words = process.argv.slice(2);
const flags = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
const output = new Output(flags.includes('--json'));
const program = buildProgram({ api: connect(), output });

/** The names of the commands that the words reach, such as `plan use`. */
function commandPath(command: Command, [word, ...rest]: string[]): string[] {
  const next = command.commands.find((candidate) => candidate.name() === word);
  return next ? [next.name(), ...commandPath(next, rest)] : [];
}

function usageError({ code, message }: CommanderError): CoppiceError {
  const cause =
    code === 'commander.help' ? 'a command is missing' : message.replace(/^error: /, '');
  const path = commandPath(
    program,
    flags.filter((word) => word !== '--json'),
  );
  const help = ['agents', ...path, '--help'].join(' ');
  return new CoppiceError('usage', `${cause}\nFor its usage, run: ${help}`);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.ok;
    // With no command given, the help has been printed, and it says all that a person needs.
    if (error.code !== 'commander.help' || output.isJson) output.failure(usageError(error));
    return EXIT.usage;
  }
  output.failure(error);
  return error instanceof CoppiceError && error.code === 'usage' ? EXIT.usage : EXIT.failed;
}

// A reader that has gone away, such as `head` or a closed terminal, is no failure of the command.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

async function run(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
  // Once the output is written, no idle connection or event stream may keep the command alive.
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

void run();
