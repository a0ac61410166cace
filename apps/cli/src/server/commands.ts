import type { Command } from 'commander';

/** Each action imports the server when it is called, so that the other commands start quickly. */
export function addServerCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the page and the API, and work on runs')
    .option('--no-worker', 'leave the runs to `signalbox worker` processes')
    .addHelpText('after', '\nSettings come from the environment: PORT, HOST, SIGNALBOX_DATA, DATABASE_URL and more.')
    .action(async ({ worker }: { worker: boolean }) =>
      (await import('./serve.ts')).serve({ serves: true, works: worker }),
    );

  program
    .command('worker')
    .description('work on runs from the database at DATABASE_URL')
    .action(async () => (await import('./serve.ts')).serve({ serves: false, works: true }));

  program
    .command('backup')
    .description('write the whole database to one file')
    .argument('<file>')
    .action(async (file: string) => (await import('./maintenance.ts')).backupCommand(file));

  program
    .command('restore')
    .description('load a backup into a new data folder, or into an empty database at DATABASE_URL')
    .argument('<file>')
    .action(async (file: string) => (await import('./maintenance.ts')).restoreCommand(file));

  program
    .command('reset-password')
    .description('give someone a new password, and print it')
    .argument('<email>')
    .action(async (email: string) => (await import('./maintenance.ts')).resetPasswordCommand(email));

  program
    .command('reset-two-step')
    .description('turn off two-step sign-in for someone who lost their phone')
    .argument('<email>')
    .action(async (email: string) => (await import('./maintenance.ts')).resetTwoStepCommand(email));
}
