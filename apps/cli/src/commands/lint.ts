import { counted } from '@signalbox/conditions';
import { linesOfIds, type Variables } from '@signalbox/graph';
import { callProblems, dismissalsOf, eachProblem, type Severity, variableProblems } from '@signalbox/lint';
import { type GuaranteeProof, proveFlow } from '@signalbox/lint/proofs';
import { flowsBeside, readableBeside } from '../files/called-flows.ts';
import { readFlowOrApp } from '../files/flow-or-app.ts';
import { readFile } from '../files/read-file.ts';
import { jsonPieces, printPieces } from '../output/pieces.ts';
import { oneLine, styled } from '../output/print.ts';
import { problemLine } from '../output/problems.ts';
import { type LocatedProblem, sarifOf } from '../output/sarif.ts';
import { EXIT_CHECK_FAILED } from '../usage-error.ts';
import { inDifyApp, proveApp } from './lint-dify.ts';

export interface LintOptions {
  json?: boolean;
  env?: Variables;
  sarif?: boolean;
  failOnWarnings?: boolean;
}

type Counts = Record<Severity, number>;

/** A file's problems are found as they are printed, and never held together. */
interface Linted {
  file: string;
  problems: Iterable<LocatedProblem>;
  /** Complete once `problems` has been read. */
  dismissed: number;
  notProved: string[];
  guarantees: GuaranteeProof[];
}

export async function lintCommand(files: string[], options: LintOptions): Promise<void> {
  const counts: Counts = { error: 0, warning: 0, hint: 0 };
  const linted = files.map((file) => readFile(file, (text) => lintText(file, text, counts, options.env)));
  if (options.sarif) {
    const guarantees = linted.flatMap(({ file, guarantees }) =>
      guarantees.map(({ id, status }) => ({ file, id, status })),
    );
    await printPieces(jsonPieces(sarifOf(problemsIn(linted), guarantees)));
  } else if (options.json) {
    const notProved = linted.flatMap(({ file, notProved }) => notProved.map((at) => ({ file, at })));
    const guarantees = linted.flatMap(({ file, guarantees }) =>
      guarantees.map(({ id, status }) => ({ id, status, ...(files.length > 1 && { file }) })),
    );
    await printPieces(jsonPieces({ problems: withoutEdits(problemsIn(linted)), notProved, guarantees }));
  } else await printPieces(linesOf(linted, counts));
  if (counts.error > 0 || (options.failOnWarnings && counts.warning > 0)) process.exitCode = EXIT_CHECK_FAILED;
}

function lintText(file: string, text: string, counts: Counts, env?: Variables): Linted {
  const { flow, dify } = readFlowOrApp(text);
  const { problems: proved, notProved, guarantees } = dify ? proveApp(dify) : proveFlow(flow, flowsBeside(file));
  const titles = dify && [...new Set(notProved.map((id) => dify.origins.get(id)?.title ?? id))];
  const linted = { file, problems: standing(), dismissed: 0, notProved: titles ?? notProved, guarantees };
  return linted;

  function* standing(): Generator<LocatedProblem> {
    const reasonFor = dismissalsOf(flow);
    let lines: ReturnType<typeof linesOfIds> | undefined;
    const unset = env ? variableProblems(flow, Object.keys(env)) : [];
    for (const problems of [eachProblem(flow), callProblems(flow, readableBeside(file)), unset, proved]) {
      for (const problem of problems) {
        if (reasonFor(problem) !== undefined) {
          linted.dismissed++;
          continue;
        }
        lines ??= linesOfIds(text);
        const located = dify ? inDifyApp(problem, dify) : { ...problem, line: lines.get(problem.at) };
        counts[located.severity]++;
        yield { ...located, file };
      }
    }
  }
}

function* problemsIn(linted: Linted[]): Generator<LocatedProblem> {
  for (const { problems } of linted) yield* problems;
}

/** Edits are the editor's own business, and their form is no promise. */
function* withoutEdits(problems: Iterable<LocatedProblem>): Generator<object> {
  for (const { fixes, ...problem } of problems) yield { ...problem, fixes: fixes?.map(({ label }) => ({ label })) };
}

function* linesOf(linted: Linted[], counts: Counts): Generator<string> {
  for (const each of linted) {
    yield `${styled('underline', each.file)}\n`;
    let isClean = true;
    for (const problem of each.problems) {
      isClean = false;
      yield `${problemLine(problem)}\n`;
    }
    if (isClean) yield '  No problems.\n';
    if (each.dismissed > 0) yield `${styled('dim', `  ${counted(each.dismissed, 'problem')} dismissed.`)}\n`;
    const proved = each.guarantees.filter(({ status }) => status === 'proved').length;
    if (proved > 0) yield `${styled('dim', `  ${counted(proved, 'guarantee')} proved.`)}\n`;
    if (each.notProved.length > 0) yield `${styled('dim', oneLine(`  Not proved: ${each.notProved.join(', ')}.`))}\n`;
    yield '\n';
  }
  yield Object.entries(counts)
    .map(([severity, count]) => counted(count, severity))
    .join(', ');
}
