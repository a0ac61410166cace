import { counted } from '@signalbox/conditions';
import { linesOfIds, readFlow } from '@signalbox/graph';
import { lintFlow, type Severity, splitDismissed } from '@signalbox/lint';
import { proveFlow } from '@signalbox/lint/proofs';
import { flowsBeside } from '../files/called-flows.ts';
import { readFile } from '../files/read-file.ts';
import { oneLine, printJson, styled } from '../output/print.ts';
import { problemLine } from '../output/problems.ts';
import { type LocatedProblem, sarifOf } from '../output/sarif.ts';
import { EXIT_CHECK_FAILED } from '../usage-error.ts';

export interface LintOptions {
  json?: boolean;
  sarif?: boolean;
  failOnWarnings?: boolean;
}

interface Linted {
  file: string;
  problems: LocatedProblem[];
  dismissed: number;
  notProved: string[];
}

export function lintCommand(files: string[], options: LintOptions): void {
  const linted = files.map((file) => readFile(file, (text) => lintText(file, text)));
  const problems = linted.flatMap((each) => each.problems);
  const count = (severity: Severity): number => problems.filter((problem) => problem.severity === severity).length;
  if (options.sarif) printJson(sarifOf(problems));
  else if (options.json) {
    const notProved = linted.flatMap(({ file, notProved }) => notProved.map((at) => ({ file, at })));
    printJson({ problems: problems.map(withoutEdits), notProved });
  } else {
    for (const each of linted) printLinted(each);
    console.log(
      (['error', 'warning', 'hint'] as const).map((severity) => counted(count(severity), severity)).join(', '),
    );
  }
  if (count('error') > 0 || (options.failOnWarnings && count('warning') > 0)) process.exitCode = EXIT_CHECK_FAILED;
}

function lintText(file: string, text: string): Linted {
  const flow = readFlow(text);
  const proofs = proveFlow(flow, flowsBeside(file));
  const { active, dismissed } = splitDismissed(flow, [...lintFlow(flow), ...proofs.problems]);
  const lines = active.length > 0 ? linesOfIds(text) : undefined;
  const problems = active.map((problem) => ({ ...problem, file, line: lines?.get(problem.at) }));
  return { file, problems, dismissed: dismissed.length, notProved: proofs.notProved };
}

/** Edits are the editor's own business, and their form is no promise. */
function withoutEdits({ fixes, ...problem }: LocatedProblem): object {
  return { ...problem, fixes: fixes?.map(({ label }) => ({ label })) };
}

function printLinted({ file, problems, dismissed, notProved }: Linted): void {
  const lines = [
    ...problems.map(problemLine),
    ...(problems.length === 0 ? ['  No problems.'] : []),
    ...(dismissed > 0 ? [styled('dim', `  ${counted(dismissed, 'problem')} dismissed.`)] : []),
    ...(notProved.length > 0 ? [styled('dim', oneLine(`  Not proved: ${notProved.join(', ')}.`))] : []),
  ];
  console.log(`${styled('underline', file)}\n${lines.join('\n')}\n`);
}
