import { dump } from 'js-yaml';
import type { Flow } from '../document/flow.ts';
import type { FileFormat } from './read.ts';

export function writeFlow(flow: Flow, format: FileFormat): string {
  if (format === 'json') return `${JSON.stringify(flow, null, 2)}\n`;
  return writeYaml(flow);
}

/** A flow, or a part of one such as a test. */
export function writeYaml(data: object): string {
  return dump(data, { noRefs: true, skipInvalid: true, lineWidth: 120 });
}
