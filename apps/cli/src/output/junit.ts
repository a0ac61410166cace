import type { TestResult } from '@signalbox/engine';
import { XMLBuilder } from 'fast-xml-parser';
import type { CheckedGuarantee } from './guarantees.ts';
import { oneLine } from './print.ts';

interface Suite {
  file: string;
  results: TestResult[];
  guarantees: CheckedGuarantee[];
}

interface Case {
  name: string;
  /** None if it passed. */
  failures: string[];
  skipped?: string;
}

export function junitOf(suites: Suite[]): string {
  const testsuite = suites.map(({ file, results, guarantees }) => {
    const cases: Case[] = [...results, ...guarantees.map(caseOf)];
    const skipped = cases.filter((each) => each.skipped).length;
    return {
      '@_name': oneLine(file),
      '@_tests': cases.length,
      '@_failures': cases.filter(({ failures }) => failures.length > 0).length,
      ...(skipped > 0 && { '@_skipped': skipped }),
      testcase: cases.map(({ name, failures, skipped }) => ({
        '@_name': oneLine(name),
        '@_classname': oneLine(file),
        ...(failures.length > 0 && {
          failure: { '@_message': oneLine(failures[0] ?? ''), '#text': failures.map(oneLine).join('\n') },
        }),
        ...(skipped && { skipped: { '@_message': oneLine(skipped) } }),
      })),
    };
  });
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({ '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' }, testsuites: { testsuite } });
}

/** One that is neither proved nor broken is skipped, so that it isn't counted as passed. */
function caseOf({ name, fails, reason, witness }: CheckedGuarantee): Case {
  const failures = fails ? [reason ?? '', ...(witness ? [`Script: ${JSON.stringify(witness)}`] : [])] : [];
  return { name: `Guarantee: ${name}`, failures, skipped: fails ? undefined : reason };
}
