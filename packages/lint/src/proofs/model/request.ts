import { type Path, resolvePath } from '@signalbox/conditions';
import {
  type Fields,
  type FlowShape,
  hiddenRootsOf,
  isRequestEntry,
  pathsIn,
  REQUEST_SHAPE,
  readingsOf,
  requestAt,
} from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import { type Cases, MISSING, only } from '../values/cases.ts';
import { anyOf } from '../values/unknowns.ts';

/** Any request that a run from this start may have. Each header and parameter that the flow reads is text, or missing. */
export function anyRequest(logic: Logic, ...versions: FlowShape[]): Cases {
  const reads = versions.flatMap(requestReads);
  // So that no witness carries a request that plays no part in it.
  if (reads.length === 0) return only(MISSING);
  const fields: Fields = { ...REQUEST_SHAPE.fields };
  for (const { keys } of reads) {
    // A dot in a declared name would stand for a nested field.
    if (isRequestEntry(keys) && !String(keys[1]).includes('.')) fields[`${keys[0]}.${keys[1]}`] = { type: 'text' };
  }
  return anyOf(logic, undefined, { type: 'object', fields });
}

function requestReads(shape: FlowShape): Path[] {
  const { flow } = shape;
  if (!requestAt(shape.starts[0]?.step)) return [];
  const hidden = hiddenRootsOf(flow);
  return readingsOf(flow, shape)
    .flatMap(({ source }) => pathsIn(source))
    .map(({ path }) => resolvePath(path, hidden))
    .filter(({ root }) => root === 'request');
}
