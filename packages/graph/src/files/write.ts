import { stringifyJson } from '@signalbox/conditions';
import { dump } from 'js-yaml';
import type { Flow } from '../document/flow.ts';
import type { FileFormat } from './read.ts';
import { WRITING_SCHEMA } from './yaml-numbers.ts';

interface YamlOptions {
  /** Without it a long text stays on its line, so that changing a word changes one line. */
  wrap?: boolean;
}

export function writeFlow(flow: Flow, format: FileFormat, options?: YamlOptions): string {
  if (format === 'json') return `${stringifyJson(flow, 2)}\n`;
  return writeYaml(flow, options);
}

/** A flow, or a part of one such as a test. */
export function writeYaml(data: object, { wrap = true }: YamlOptions = {}): string {
  return dump(data, { schema: WRITING_SCHEMA, noRefs: true, skipInvalid: true, lineWidth: wrap ? 120 : -1 });
}
