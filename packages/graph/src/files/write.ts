import { stringify } from 'yaml';
import type { Flow } from '../document/flow.ts';
import type { FileFormat } from './read.ts';

export function writeFlow(flow: Flow, format: FileFormat): string {
  if (format === 'json') return `${JSON.stringify(flow, null, 2)}\n`;
  return stringify(flow, { aliasDuplicateObjects: false, lineWidth: 120 });
}
