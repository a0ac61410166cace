import {
  isValueCheck,
  type Path,
  type PathChange,
  type Range,
  readsOf,
  readsOfTemplate,
  rewritePaths,
  rewriteTemplate,
  type ValueCheck,
} from '@signalbox/conditions';
import type { Connection, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { checksOf } from '../guarantees/claims.ts';
import { FlowShape } from '../shape/shape.ts';
import type { Place } from '../steps/definition.ts';
import { conditionsOf, formulasOf, templatesOf } from '../steps/facts.ts';
import { endOf, type ReadPoint, readPointIn } from '../values/read-point.ts';
import type { Edit } from './edits.ts';
import { changeAt, outputTemplatesOf, WHOLE_FLOW } from './outputs.ts';

/** A template or value check, where it sits, and from where it reads. */
export interface Reading {
  at: string;
  place: Place;
  source: string | ValueCheck;
  /** A formula that stands alone is read as an expression, and stored as its text. */
  isFormula?: true;
  /** Absent on a connection whose step is gone, and in a guarantee's `given`, which reads only the input. */
  readPoint?: ReadPoint;
}

export interface Reader {
  at: string;
  place: Place;
  range?: Range;
  key: string;
  readPoint?: ReadPoint;
}

export function readingsOf(flow: Flow, shape: FlowShape): Reading[] {
  const leaving = (id: string): ReadPoint | undefined => {
    const node = shape.node(id);
    return node && { node, moment: 'leaving' };
  };
  const inSteps = shape.nodes.flatMap((node) =>
    readingsIn(node.step).map((reading) => ({ ...reading, readPoint: readPointIn(node, reading.place) })),
  );
  const onConnections = (flow.connections ?? []).flatMap((connection) =>
    readingsIn(connection).map((reading) => ({
      ...reading,
      readPoint: leaving(reading.place[0] === 'back' ? connection.to : connection.from),
    })),
  );
  const inOutputs = outputTemplatesOf(flow).map(({ place, text }) => ({
    at: WHOLE_FLOW,
    place,
    source: text,
    readPoint: endOf(shape),
  }));
  const inGuarantees = (flow.guarantees ?? []).flatMap((guarantee) =>
    checksOf(guarantee).map(({ field, check }): Reading => {
      const node = field === 'requires' ? shape.node(guarantee.step ?? '') : undefined;
      return { at: guarantee.id, place: [field], source: check, readPoint: node && { node, moment: 'entering' } };
    }),
  );
  return [...inSteps, ...onConnections, ...inOutputs, ...inGuarantees];
}

/** Every template and value check, for what needs no read points and so no shape. */
export function sourcesIn(flow: Flow): Reading['source'][] {
  return [
    ...[...flow.steps, ...(flow.connections ?? [])].flatMap(readingsIn).map(({ source }) => source),
    ...outputTemplatesOf(flow).map(({ text }) => text),
    ...(flow.guarantees ?? []).flatMap(checksOf).map(({ check }) => check),
  ];
}

/** Every place that reads a scratchpad key, or that reads `key` if one is given. */
export function readersOf(flow: Flow, key?: string, shape = new FlowShape(flow)): Reader[] {
  return readingsOf(flow, shape).flatMap(({ at, place, source, readPoint, isFormula }) =>
    pathsIn(source).flatMap(({ path, range, inner }) => {
      const [read] = path.keys;
      const wanted = path.root === 'stm' && typeof read === 'string' && (key === undefined || read === key);
      return wanted ? { at, place: isFormula ? place : [...place, ...inner], range, key: read, readPoint } : [];
    }),
  );
}

/** The edits that rewrite paths throughout a flow. `changeFor` says how, for each reading. */
export function rewriteReadings(flow: Flow, shape: FlowShape, changeFor: (reading: Reading) => PathChange): Edit[] {
  return readingsOf(flow, shape).flatMap((reading) => {
    const { source } = reading;
    const change = changeFor(reading);
    const value = typeof source === 'string' ? rewriteTemplate(source, change) : rewritePaths(source, change);
    return editFor(reading, value);
  });
}

/** The edit that puts `source` in place of a reading's, if it is another. */
export function editFor({ at, place, isFormula, source: before }: Reading, source: Reading['source']): Edit[] {
  if (source === before) return [];
  const value = isFormula ? (source as { expression: string }).expression : source;
  return [changeAt(at, place, value)];
}

function readingsIn(owner: Step | Connection): Reading[] {
  const templates = templatesOf(owner).map(({ place, text }) => ({ at: owner.id, place, source: text }));
  const checks = conditionsOf(owner).flatMap(({ place, condition }) =>
    condition && isValueCheck(condition) ? { at: owner.id, place, source: condition } : [],
  );
  const formulas = formulasOf(owner).map(
    ({ place, formula }): Reading => ({ at: owner.id, place, source: { expression: formula }, isFormula: true }),
  );
  return [...templates, ...checks, ...formulas];
}

export function pathsIn(source: Reading['source']): { path: Path; range?: Range; inner: Place }[] {
  if (typeof source === 'string') {
    return readsOfTemplate(source).map(({ path, range }) => ({ path, range, inner: [] }));
  }
  return readsOf(source).map(({ path, range, rule }) => ({
    path,
    range,
    inner: rule ? ['rules', ...rule] : ['expression'],
  }));
}
