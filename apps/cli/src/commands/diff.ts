import { type Change, diffFlows, readFlow } from '@signalbox/graph';
import { readFile } from '../files/read-file.ts';
import { oneLine, printJson, styled } from '../output/print.ts';

const MARKS: Record<Change['kind'], string> = {
  added: styled('green', '+'),
  removed: styled('red', '-'),
  changed: styled('yellow', '~'),
};

export function diffCommand(oldFile: string, newFile: string, { json }: { json?: boolean }): void {
  const changes = diffFlows(readFile(oldFile, readFlow), readFile(newFile, readFlow));
  if (json) printJson({ changes });
  else console.log(changes.map(({ kind, text }) => `${MARKS[kind]} ${oneLine(text)}`).join('\n') || 'No changes.');
}
