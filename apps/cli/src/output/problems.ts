import type { Origin } from '@signalbox/dify';
import type { Problem, Severity } from '@signalbox/lint';
import { oneLine, styled } from './print.ts';

const COLOURS = { error: 'red', warning: 'yellow', hint: 'cyan' } as const satisfies Record<Severity, string>;

export function problemLine({ severity, rule, at, message, title, line }: Problem & Partial<Origin>): string {
  const where = title === undefined ? at : originName({ title, line });
  return `  ${styled(COLOURS[severity], severity.padEnd(7))}  ${oneLine(`${where}: ${message}`)}  ${styled('dim', rule)}`;
}

export function originName({ title, line }: Origin): string {
  return line === undefined ? title : `${title} (line ${line})`;
}
