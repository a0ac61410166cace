import {
  isValueCheck,
  type Path,
  type PathChange,
  placeholdersOf,
  type Range,
  readsOf,
  rewritePaths,
  rewriteTemplate,
  type ValueCheck,
} from '@signalbox/conditions';
import type { Connection, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { FlowShape } from '../shape/shape.ts';
import type { Place } from '../steps/definition.ts';
import { conditionsOf, templatesOf } from '../steps/facts.ts';
import type { ReadPoint } from '../values/readable.ts';
import type { Edit } from './edits.ts';

/** A template or value check, where it sits, and from where it reads. */
export interface Reading {
  at: string;
  place: Place;
  source: string | ValueCheck;
  /** Absent on a connection whose step is gone. */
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
  const inSteps = shape.nodes.flatMap((node) => {
    const readPoint: ReadPoint = { node, moment: 'entering' };
    return readingsIn(node.step).map((reading) => ({ ...reading, readPoint }));
  });
  const onConnections = (flow.connections ?? []).flatMap((connection) =>
    readingsIn(connection).map((reading) => ({
      ...reading,
      readPoint: leaving(reading.place[0] === 'back' ? connection.to : connection.from),
    })),
  );
  return [...inSteps, ...onConnections];
}

/** Every place that reads a scratchpad key, or that reads `key` if one is given. */
export function readersOf(flow: Flow, key?: string, shape = new FlowShape(flow)): Reader[] {
  return readingsOf(flow, shape).flatMap(({ at, place, source, readPoint }) =>
    pathsIn(source).flatMap(({ path, range, inner }) => {
      const [read] = path.keys;
      const wanted = path.root === 'stm' && typeof read === 'string' && (key === undefined || read === key);
      return wanted ? { at, place: [...place, ...inner], range, key: read, readPoint } : [];
    }),
  );
}

/** The edits that rewrite paths throughout a flow. `changeFor` says how, for each reading. */
export function rewriteReadings(flow: Flow, shape: FlowShape, changeFor: (reading: Reading) => PathChange): Edit[] {
  return readingsOf(flow, shape).flatMap((reading) => {
    const { at, place, source } = reading;
    const change = changeFor(reading);
    const value = typeof source === 'string' ? rewriteTemplate(source, change) : rewritePaths(source, change);
    return value === source ? [] : { type: 'change', id: at, place, value };
  });
}

function readingsIn(owner: Step | Connection): Reading[] {
  const templates = templatesOf(owner).map(({ place, text }) => ({ at: owner.id, place, source: text }));
  const checks = conditionsOf(owner).flatMap(({ place, condition }) =>
    condition && isValueCheck(condition) ? { at: owner.id, place, source: condition } : [],
  );
  return [...templates, ...checks];
}

export function pathsIn(source: Reading['source']): { path: Path; range?: Range; inner: Place }[] {
  if (typeof source === 'string') {
    return placeholdersOf(source).map(({ path, pathRange }) => ({ path, range: pathRange, inner: [] }));
  }
  return readsOf(source).map(({ path, range, rule }) => ({
    path,
    range,
    inner: rule ? ['rules', ...rule] : ['expression'],
  }));
}
