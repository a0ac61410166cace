import { stringifyJson } from '@signalbox/conditions';
import { dump } from 'js-yaml';
import type { Flow } from '../document/flow.ts';
import type { FileFormat } from './read.ts';
import { WRITING_SCHEMA } from './yaml-numbers.ts';

export function writeFlow(flow: Flow, format: FileFormat): string {
  if (format === 'json') return `${stringifyJson(flow, 2)}\n`;
  return writeYaml(flow);
}

/** A flow, or a part of one such as a test. */
export function writeYaml(data: object): string {
  return dump(data, { schema: WRITING_SCHEMA, noRefs: true, skipInvalid: true, lineWidth: 120 });
}
