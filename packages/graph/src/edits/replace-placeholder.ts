import type { Flow } from '../document/flow.ts';
import { isPlaceholder } from '../steps/facts.ts';
import type { Edit } from './edits.ts';

/** A Code step with this code, or an Action with this tool. */
export type Replacement = { code: string } | { tool: string };

/** The step is changed in place, so its id, connections, fields, key and `onFailure` stay as they are. */
export function replacePlaceholder(flow: Flow, id: string, replacement: Replacement): Edit[] {
  const step = flow.steps.find((each) => each.id === id);
  if (!step || !isPlaceholder(step)) return [];
  const own =
    'code' in replacement
      ? { type: 'code', language: 'javascript', code: replacement.code, retry: undefined }
      : { type: 'action', language: undefined, tool: replacement.tool, args: step.inputs, inputs: undefined };
  const changes = Object.entries({ ...own, reason: undefined, source: undefined });
  return changes.map(([field, value]) => ({ type: 'change', id, place: [field], value }));
}

/** Code to start from, under the source as a comment. It fails until it is written, as an empty result would pass for one. */
export function unwrittenCode(source = ''): string {
  const lines = source.trim() === '' ? [] : source.trimEnd().split(/\r\n|[\n\r\u2028\u2029]/);
  const comment = lines.map((line) => `${`// ${line}`.trimEnd()}\n`).join('');
  return `${comment}function main(inputs) {\n  throw new Error('This code is not written yet.');\n}\n`;
}
