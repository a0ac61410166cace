import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { FlowShape } from '../shape/shape.ts';
import { assignedBy, definitionOf, itemsOf, writesOf } from '../steps/facts.ts';
import { eachGiving } from '../values/items.ts';
import type { ReadPoint } from '../values/read-point.ts';
import { canRead, previousOf } from '../values/readable.ts';
import type { Edit } from './edits.ts';
import { withKeyRenamed } from './place.ts';
import { rewriteReadings } from './readings.ts';
import { extractionPlaces, rewriteTests } from './rewrite-tests.ts';

/**
 * Renames a scratchpad key where it is written, read and tested. With a `writerId`, other steps that write
 * the key keep it, and so do the readers that can see one of those.
 */
export function renameKey(flow: Flow, from: string, to: string, writerId?: string): Edit[] {
  if (from === to) return [];
  const shape = new FlowShape(flow);
  const writers = shape.nodes.filter(({ step }) => writesOf(step).some(({ key }) => key === from));
  const renamed = writers.filter(({ step }) => writerId === undefined || step.id === writerId).map(({ step }) => step);
  const keepers = writers.filter(({ step }) => !renamed.includes(step));
  const follows = (readPoint: ReadPoint | undefined): boolean =>
    (keepers.length === 0 && !(readPoint && eachGiving(readPoint, from))) ||
    (readPoint !== undefined &&
      writers.some((writer) => canRead(shape, readPoint, writer, from)) &&
      !keepers.some((keeper) => canRead(shape, readPoint, keeper, from)));
  // A `set` step's result is its values, so `previous.key` reads them too.
  const isPrevious = (readPoint: ReadPoint | undefined): boolean => {
    const source = readPoint && previousOf(flow, readPoint).source;
    return renamed.some((step) => step === source && assignedBy(step));
  };
  const readers = rewriteReadings(flow, shape, ({ readPoint }) => ({ root, keys: [key, ...rest] }) => {
    const reads = key === from && (root === 'stm' ? follows(readPoint) : root === 'previous' && isPrevious(readPoint));
    return reads ? { root, keys: [to, ...rest] } : undefined;
  });
  const tests = rewriteTests(
    flow,
    (test) => [['expect', 'stm'], ...extractionPlaces(test)],
    (record) => withKeyRenamed(record, from, to),
  );
  // Readers go first, as one may sit under the very key that is renamed.
  return [...readers, ...renamed.map((step) => redeclare(step, from, to)), ...(keepers.length === 0 ? tests : [])];
}

/** Renames the key under which a For each gives its body the item or the index, and all that reads it. */
export function renameItemKey(flow: Flow, eachId: string, field: 'as' | 'indexAs', to: string): Edit[] {
  const shape = new FlowShape(flow);
  const each = shape.node(eachId);
  const from = each && itemsOf(each.step)?.[field];
  if (from === undefined || from === to) return [];
  const readers = rewriteReadings(flow, shape, ({ readPoint }) => ({ root, keys: [key, ...rest] }) => {
    const reads = root === 'stm' && key === from && readPoint && eachGiving(readPoint, key) === each;
    return reads ? { root, keys: [to, ...rest] } : undefined;
  });
  return [...readers, { type: 'change', id: eachId, place: [field], value: to }];
}

export function redeclare(step: Step, from: string, to: string): Edit {
  const record = definitionOf(step).keysIn;
  if (!record) return { type: 'change', id: step.id, place: ['output'], value: to };
  return { type: 'renameMember', id: step.id, place: [record], from, to };
}
