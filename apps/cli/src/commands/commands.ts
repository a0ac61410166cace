import { userIdSchema } from '@signalbox/graph';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { diffCommand } from './diff.ts';
import { envOption } from './env-option.ts';
import { addEvalCommand } from './eval-options.ts';
import { importCommand } from './import.ts';
import { lintCommand } from './lint.ts';
import { runCommand } from './run.ts';
import { testCommand } from './test.ts';

const JSON_HELP = 'print one JSON object';

/** The commands that work on flow files, with no server or database. */
export function addFileCommands(program: Command): void {
  program
    .command('run')
    .description('run a flow, on a script or with a real model')
    .argument('<flow>', 'a JSON or YAML flow file')
    .option('--script <file>', 'replies, messages and reviews that stand in for everything real')
    .option('--input <json>', "the run's input, in place of the script's")
    .option(
      '--file <name=path>',
      'a file for the input of that name; repeat it for more',
      (each, all: string[] = []) => [...all, each],
    )
    .option('--save-files <folder>', 'keep the files that the run makes')
    .option('--trigger <id>', 'the trigger that fires, where there are several')
    .option('--user <id>', "the run's user, in place of the script's", parseUser)
    .option('--request <json>', "the method, query and headers of a webhook's call")
    .addOption(envOption("the variables, over the script's"))
    .option('--fail-unless-completed', 'exit with 1 if the run fails, is capped or aborted, or waits for a person')
    .option('--json', JSON_HELP)
    .addHelpText('after', '\nWith no script, models are called at OPENAI_BASE_URL with OPENAI_API_KEY.')
    .action(runCommand);

  program
    .command('lint')
    .description('report problems in flows, and what can be proved about their branches')
    .argument('<flows...>', 'JSON or YAML flow files, or Dify apps')
    .addOption(envOption('the variables that are set, so that any other is reported'))
    .option('--fail-on-warnings', 'exit with 1 for warnings too')
    .option('--json', JSON_HELP)
    .addOption(new Option('--sarif', 'print SARIF 2.1.0').conflicts('json'))
    .action(lintCommand);

  program
    .command('test')
    .description('run the tests that are saved in flows, and prove their guarantees')
    .argument('<flows...>', 'JSON or YAML flow files')
    .option('--junit <file>', 'also write a JUnit report')
    .option('--min-coverage <percent>', "exit with 1 if a flow's tests take fewer of its connections", parsePercent)
    .option('--json', JSON_HELP)
    .action(testCommand);

  addEvalCommand(program, parsePercent);

  program
    .command('diff')
    .description('say in words what changed between two versions of a flow')
    .argument('<old>', 'a JSON or YAML flow file')
    .argument('<new>', 'a JSON or YAML flow file')
    .option('--behaviour', 'also prove that every run takes the same path, or show runs that go differently')
    .addOption(
      new Option('--fail-on-differences', 'exit with 1 if a run goes differently').implies({ behaviour: true }),
    )
    .addOption(
      new Option('--fail-unless-same', 'exit with 1 unless every run is proved the same').implies({ behaviour: true }),
    )
    .option('--json', JSON_HELP)
    .action(diffCommand);

  program
    .command('import')
    .description('convert a Dify app to a flow, and say what differs and what is left to do')
    .argument('<file>', "the app's DSL file")
    .requiredOption('--out <flow>', 'the flow file to write: JSON if it ends in .json, and otherwise YAML')
    .option('--force', 'replace that file if it exists')
    .option('--json', JSON_HELP)
    .action(importCommand);
}

function parseUser(text: string): string {
  const { error } = userIdSchema.safeParse(text);
  if (error) throw new InvalidArgumentError(`${error.issues[0]?.message}.`);
  return text;
}

function parsePercent(text: string): number {
  const percent = Number(/^\d+(\.\d+)?(?=%?$)/.exec(text)?.[0]);
  if (percent <= 100) return percent;
  throw new InvalidArgumentError('It must be a number from 0 to 100.');
}
