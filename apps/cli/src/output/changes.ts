import type { Change } from '@signalbox/graph';
import { oneLine, styled } from './print.ts';

const MARKS: Record<Change['kind'], string> = {
  added: styled('green', '+'),
  removed: styled('red', '-'),
  changed: styled('yellow', '~'),
};

export function changeLines(changes: Change[]): string[] {
  return changes.map(({ kind, text }) => `${MARKS[kind]} ${oneLine(text)}`);
}
