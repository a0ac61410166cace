import { existsSync } from 'node:fs';
import { counted } from '@signalbox/conditions';
import { type ImportReport, importDifyApp, type ReportEntry } from '@signalbox/dify';
import { isPlaceholder, UnreadableError, writeFlow } from '@signalbox/graph';
import { readFile, writeFile } from '../files/read-file.ts';
import { oneLine, printJson, styled } from '../output/print.ts';
import { originName } from '../output/problems.ts';
import { UsageError } from '../usage-error.ts';

export interface ImportOptions {
  out: string;
  force?: boolean;
  json?: boolean;
}

const HEADINGS: Record<keyof ImportReport, string> = {
  converted: 'Converted',
  differs: 'Differs from Dify',
  left: 'Left for you to do',
};

export function importCommand(file: string, { out, force, json }: ImportOptions): void {
  const { flow, report } = readFile(file, (text) => {
    const imported = importDifyApp(text);
    if (!imported)
      throw new UnreadableError('This is not a Dify app. In Dify, choose Export DSL in the menu of the app.');
    return imported;
  });
  if (!force && existsSync(out))
    throw new UsageError(`${out} exists already. Name another file, or replace it with --force.`);
  writeFile(out, writeFlow(flow, /\.json$/i.test(out) ? 'json' : 'yaml'));
  const placeholders = flow.steps.filter(isPlaceholder).map(({ id }) => id);
  if (json) {
    printJson({ out, ...report, placeholders });
    return;
  }
  for (const [list, heading] of Object.entries(HEADINGS)) {
    const entries = report[list as keyof ImportReport];
    if (entries.length > 0) console.log([styled('underline', heading), ...entries.map(entryLine), ''].join('\n'));
  }
  const toReplace =
    placeholders.length > 0 ? `Replace ${counted(placeholders.length, 'placeholder')} before a real run.` : '';
  console.log(`Wrote ${out}, with ${counted(flow.steps.length, 'step')}. ${toReplace}`.trim());
}

function entryLine(entry: ReportEntry): string {
  return `  ${oneLine(`${originName(entry)}: ${entry.message}`)}`;
}
