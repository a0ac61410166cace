import type { Flow } from '../document/flow.ts';
import type { Place } from '../steps/definition.ts';
import { textsIn } from '../steps/definitions.ts';
import type { Edit } from './edits.ts';
import { withKeyRenamed } from './place.ts';
import { rewriteTests } from './rewrite-tests.ts';

/** The `at` of what belongs to no step, connection or agent. */
export const WHOLE_FLOW = 'flow';

export function hasOutputs({ outputs = {} }: Flow): boolean {
  return Object.keys(outputs).length > 0;
}

/** Their places start at the top of the document. */
export function outputTemplatesOf({ outputs }: Flow): { place: Place; text: string }[] {
  return textsIn(outputs, ['outputs']);
}

/** No step or connection has `outputs`, so the place alone tells, even where a step has the id `flow`. */
export function isInOutputs(place: Place | undefined): boolean {
  return place?.[0] === 'outputs';
}

/** The edit that sets what is at a place in a step, a connection or the flow's outputs. */
export function changeAt(at: string, place: Place, value: unknown): Edit {
  return isInOutputs(place) ? { type: 'changeFlow', place, value } : { type: 'change', id: at, place, value };
}

/** Renames an output where it is declared and tested. Other flows and programs that read it are not told. */
export function renameOutput(flow: Flow, from: string, to: string): Edit[] {
  const rename = (record: unknown): unknown => withKeyRenamed(record, from, to);
  return [
    { type: 'changeFlow', place: ['outputs'], value: rename(flow.outputs) },
    ...rewriteTests(flow, () => [['expect', 'result']], rename),
  ];
}
