import { stringifyJson } from '@signalbox/conditions';
import { type ImportReport, importDifyApp } from '@signalbox/dify';
import { readFlow } from '@signalbox/graph';

/**
 * What may be sent of a file. Another tool's export can hold secrets, so a Dify app is converted here, and what is no
 * flow is refused here.
 */
export function readImport(text: string): { text: string; report?: ImportReport } {
  const converted = importDifyApp(text);
  if (converted) return { text: stringifyJson(converted.flow), report: converted.report };
  readFlow(text);
  return { text };
}
