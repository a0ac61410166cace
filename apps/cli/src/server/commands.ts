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
}
