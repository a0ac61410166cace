import { type Coverage, coverageOf, runTestInSlices, type TestResult, toTheEnd } from '@signalbox/engine';
import { impossibleIn, proveGuarantees } from '@signalbox/lint/proofs';
import { flowsBeside } from '../files/called-flows.ts';
import { writeFile } from '../files/read-file.ts';
import { loadRunnable } from '../files/runnable.ts';
import { type CheckedGuarantee, checkGuarantees, guaranteeLines, guaranteeTotals } from '../output/guarantees.ts';
import { junitOf } from '../output/junit.ts';
import { oneLine, printJson, styled } from '../output/print.ts';
import { EXIT_CHECK_FAILED } from '../usage-error.ts';
import { runCode } from './run-code.ts';

export interface TestOptions {
  json?: boolean;
  junit?: string;
  minCoverage?: number;
}

interface Suite {
  file: string;
  results: TestResult[];
  guarantees: CheckedGuarantee[];
  coverage: Coverage;
}

export async function testCommand(files: string[], { json, junit, minCoverage = 0 }: TestOptions): Promise<void> {
  const suites: Suite[] = [];
  for (const file of files) suites.push(await testFile(file));
  const tests = suites.flatMap(({ file, results }) =>
    results.map(({ name, passed, failures, leftPathAt }) => ({
      file,
      name,
      passed,
      failures,
      leftPathAt: leftPathAt?.id,
    })),
  );
  const failed = tests.filter((test) => !test.passed).length;
  const guarantees = suites.flatMap(({ file, guarantees }) => guarantees.map((each) => ({ file, ...each })));
  if (junit !== undefined) writeFile(junit, junitOf(suites));
  if (json) printJson({ passed: tests.length - failed, failed, coverage: totalOf(suites), tests, guarantees });
  else {
    for (const suite of suites) printSuite(suite);
    console.log(`${tests.length - failed} passed, ${failed} failed`);
    if (guarantees.length > 0) console.log(guaranteeTotals(guarantees));
  }
  const thin = suites.filter(({ coverage }) => coverage.covered * 100 < minCoverage * coverage.total);
  for (const { file } of thin) console.error(`${file}: coverage is below the minimum of ${minCoverage}%.`);
  if (failed > 0 || guarantees.some(({ fails }) => fails) || thin.length > 0) process.exitCode = EXIT_CHECK_FAILED;
}

async function testFile(file: string): Promise<Suite> {
  const compiled = loadRunnable(file, { isRehearsal: true });
  const results: TestResult[] = [];
  for (const test of compiled.flow.tests ?? []) results.push(await toTheEnd(runTestInSlices(compiled, test, runCode)));
  const guarantees = checkGuarantees(compiled.flow, proveGuarantees(compiled.flow, flowsBeside(file)));
  return { file, results, guarantees, coverage: coverageOf(compiled.flow, results, impossibleIn(compiled.flow)) };
}

function totalOf(suites: Suite[]): Coverage {
  const sum = (key: 'covered' | 'total'): number => suites.reduce((total, { coverage }) => total + coverage[key], 0);
  return { covered: sum('covered'), total: sum('total'), missing: suites.flatMap(({ coverage }) => coverage.missing) };
}

function printSuite({ file, results, guarantees, coverage: { covered, total, missing } }: Suite): void {
  console.log(styled('underline', file));
  for (const { name, passed, failures, leftPathAt } of results) {
    console.log(`  ${passed ? styled('green', 'passed') : styled('red', 'failed')}  ${oneLine(name)}`);
    const turn = leftPathAt
      ? [`It left the path at "${leftPathAt.id}", which was ${leftPathAt.verdict}: ${leftPathAt.reason}`]
      : [];
    for (const line of [...failures, ...turn]) console.log(`          ${oneLine(line)}`);
  }
  if (results.length === 0) console.log('  No tests.');
  for (const line of guarantees.flatMap(guaranteeLines)) console.log(line);
  console.log(
    oneLine(
      `  Connections taken: ${covered} of ${total}.${missing.length > 0 ? ` Missing: ${missing.join(', ')}.` : ''}`,
    ),
    '\n',
  );
}
