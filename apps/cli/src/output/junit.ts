import type { TestResult } from '@signalbox/engine';
import { XMLBuilder } from 'fast-xml-parser';
import { oneLine } from './print.ts';

export function junitOf(suites: { file: string; results: TestResult[] }[]): string {
  const testsuite = suites.map(({ file, results }) => ({
    '@_name': oneLine(file),
    '@_tests': results.length,
    '@_failures': results.filter((result) => !result.passed).length,
    testcase: results.map(({ name, passed, failures }) => ({
      '@_name': oneLine(name),
      '@_classname': oneLine(file),
      ...(!passed && {
        failure: { '@_message': oneLine(failures[0] ?? ''), '#text': failures.map(oneLine).join('\n') },
      }),
    })),
  }));
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({ '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' }, testsuites: { testsuite } });
}
