import type { Variables } from '@signalbox/graph';
import { type Command, InvalidArgumentError } from 'commander';
import { envOption } from './env-option.ts';

export interface EvalOptions {
  step?: string;
  trigger?: string;
  env?: Variables;
  sheet?: string;
  model?: string;
  baseline?: string;
  baselineModel?: string;
  check?: string[];
  contains?: string[];
  never?: string[];
  judge?: string[];
  judgeModel?: string;
  script?: string;
  allowTool?: string[];
  price?: GivenPrice[];
  estimate?: boolean;
  concurrency: number;
  minScore?: number;
  failIfWorse?: boolean;
  csv?: string;
  json?: boolean;
}

/** In US dollars for a million tokens. */
export interface GivenPrice {
  model: string;
  input: number;
  output: number;
}

const MOST_AT_ONCE = 32;

export function addEvalCommand(program: Command, parsePercent: (text: string) => number): void {
  const repeated = (each: string, all: string[] = []): string[] => [...all, each];
  program
    .command('eval')
    .description('run a flow with real models on each row of a data set, and score it')
    .argument('<flow>', 'a JSON or YAML flow file')
    .argument('<data>', 'a CSV, XLSX or JSON Lines file of inputs and expected values')
    .option('--step <id>', 'run only this step')
    .option('--trigger <id>', 'the trigger that fires, where there are several')
    .option('--sheet <name>', "the workbook's sheet to read")
    .option('--model <name>', "ask this model in place of the flow's")
    .option('--baseline <flow>', 'compare with this flow file')
    .option('--baseline-model <name>', 'compare with this model')
    .option('--check <condition>', 'a condition that must hold; repeat it for more', repeated)
    .option('--contains <name>', 'this value need only contain what is expected; repeat it for more', repeated)
    .option('--never <step>', 'a step that must not run; repeat it for more', repeated)
    .option('--judge <question>', 'a question that a model must answer with yes; repeat it for more', repeated)
    .option('--judge-model <name>', 'the model that answers those')
    .option('--script <file>', 'answers for tools, memory and reviews, where a row has none')
    .addOption(envOption("the variables, in place of the script's"))
    .option('--allow-tool <name>', 'really call this tool; repeat it for more', repeated)
    .option(
      '--price <model=in,out>',
      'US dollars for a million tokens; repeat it for more',
      (each, all: GivenPrice[] = []) => [...all, parsePrice(each)],
    )
    .option('--estimate', 'only say what it would cost')
    .option('--concurrency <rows>', 'how many rows run at once', parseConcurrency, 4)
    .option('--min-score <percent>', 'exit with 1 if fewer of the rows are right', parsePercent)
    .option('--fail-if-worse', 'exit with 1 if it is worse than the baseline by more than chance')
    .option('--csv <file>', "also write each row's results")
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      '\nModels are called at OPENAI_BASE_URL with OPENAI_API_KEY. No tool is called unless it is allowed.',
    )
    .action(async (flow: string, data: string, options: EvalOptions) =>
      (await import('./eval.ts')).evalCommand(flow, data, options),
    );
}

function parsePrice(text: string): GivenPrice {
  const [, model, input, output] = /^(.+)=\s*(\d*\.?\d+)\s*,\s*(\d*\.?\d+)$/.exec(text) ?? [];
  if (model) return { model: model.trim(), input: Number(input), output: Number(output) };
  throw new InvalidArgumentError('It looks like my-model=0.4,1.6, for tokens in and out.');
}

function parseConcurrency(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_AT_ONCE) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_AT_ONCE}.`);
}
