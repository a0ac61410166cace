import { parseData, UnreadableError } from '@signalbox/graph';
import { isDifyApp } from './recognise.ts';
import type { DifyImport } from './report.ts';

/**
 * Converts the text of a Dify app. Gives nothing for a file that may be a Signalbox flow, and throws an `UnreadableError`
 * for a faulty file, or one of another tool.
 */
export function importDifyApp(text: string): DifyImport | undefined {
  if (!isDifyApp(parseData(text))) return undefined;
  throw new UnreadableError("This is a Dify app, which this version can't convert.");
}
