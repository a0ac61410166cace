import { CannotRunError } from '@signalbox/engine';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addFileCommands } from './commands/commands.ts';
import { addDeployCommands } from './deploy/commands.ts';
import { addServerCommands } from './server/commands.ts';
import { EXIT_UNUSABLE, UsageError } from './usage-error.ts';

export async function main(argv: string[]): Promise<void> {
  const program = new Command('signalbox').description(manifest.description).version(manifest.version).exitOverride();
  addServerCommands(program);
  addFileCommands(program);
  addDeployCommands(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof UsageError || error instanceof CannotRunError) console.error(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_UNUSABLE;
  }
}
