import type { Command } from 'commander';
import type { PullOptions } from './pull.ts';
import type { PushOptions } from './push.ts';

const SERVER_HELP = '\nThe server is at SIGNALBOX_URL, and SIGNALBOX_KEY is an API key that may deploy.';

/** The commands that move flows between files and a server. */
export function addDeployCommands(program: Command): void {
  program
    .command('pull')
    .description("write a server's flows into a folder, a file for each")
    .argument('<folder>')
    .option('--published', 'take the published versions, and not the drafts')
    .option('--force', 'overwrite files that have changes of their own')
    .option('--allow-secrets', 'also write flows that seem to have a secret typed into them')
    .option('--json', 'print one JSON object')
    .addHelpText('after', SERVER_HELP)
    .action(async (folder: string, options: PullOptions) => (await import('./pull.ts')).pullCommand(folder, options));

  program
    .command('push')
    .description('create or update flows on a server, all of them or none')
    .argument('<flows...>', 'flow files, or folders of them. The flows that they call are taken from beside them')
    .option('--publish', 'publish them too')
    .option('--dry-run', 'only say what would change, what that does to runs, and what the server lacks')
    .option('--force', 'overwrite what was changed on the server')
    .option('--fail-if-lacking', 'publish nothing while the server lacks what a flow names')
    .option('--note <text>', 'for the versions that it makes, such as a commit')
    .option('--json', 'print one JSON object')
    .addHelpText('after', SERVER_HELP)
    .action(async (paths: string[], options: PushOptions) => (await import('./push.ts')).pushCommand(paths, options));
}
