import type { Problem, Severity } from '@signalbox/lint';
import { oneLine, styled } from './print.ts';

const COLOURS = { error: 'red', warning: 'yellow', hint: 'cyan' } as const satisfies Record<Severity, string>;

export function problemLine({ severity, rule, at, message }: Problem): string {
  return `  ${styled(COLOURS[severity], severity.padEnd(7))}  ${oneLine(`${at}: ${message}`)}  ${styled('dim', rule)}`;
}
