import {
  Failure,
  kindOf,
  type MayBe,
  type Path,
  printPath,
  readPath,
  type Scope,
  samePath,
  showValue,
} from '@signalbox/conditions';
import type { Variable } from '@signalbox/contracts/variables';
import {
  declaredInside,
  eachGiving,
  type Flow,
  type FlowShape,
  fieldNamesOf,
  hasRequestAt,
  hiddenRootsOf,
  inputShape,
  inputSourcesOf,
  isFileRef,
  isPolicy,
  previousWithCollected,
  REQUEST_SHAPE,
  type ReadableKey,
  readableKeys,
  type Step,
  stepName,
  type ValueShape,
  withCollected,
} from '@signalbox/graph';
import { useMemo } from 'react';
import { useVariables } from '../../../api/variables.ts';
import { useSessionState } from '../../../session/context.ts';
import { type FieldAddress, readPointAt } from '../../problems/field-address.ts';
import { useValuesAt } from '../../step-data/use-run-data.ts';
import { seenFieldsOf } from './seen-fields.ts';

/** A value that a condition or template can read, and all that is known of it before a run. */
export interface Readable extends ValueShape {
  path: Path;
  /** The path as an expression spells it. */
  text: string;
  /** Where it comes from, for people. */
  source: string;
  writer?: Step;
  /** Values worth offering, where `options` would claim that there are no others. */
  likely?: ValueShape['options'];
  /** For a field that nothing declares, what it was in the run whose values are shown. */
  seenType?: ValueShape['type'];
  /** A placeholder would mean a key of the same name, so a template needs a formula to read it. */
  isHidden?: boolean;
}

/** Keys and their fields, nearest writer first; then `previous`, the input and the variables. */
export function readablesAt(
  flow: Flow,
  shape: FlowShape,
  address: FieldAddress,
  variables: Variable[] = [],
): Readable[] {
  const readPoint = readPointAt(flow, shape, address);
  if (!readPoint) return [];
  const { source, ...previous } = previousWithCollected(shape, readPoint);
  const all = [
    ...readableKeys(shape, readPoint)
      .map((key) => (eachGiving(readPoint, key.key) ? key : withCollected(shape, key.writer, key)))
      .flatMap(readablesOfKey),
    ...withFields({ root: 'previous', keys: [] }, previous, source ? stepName(source) : 'The step before'),
    ...inputSourcesOf(shape, readPoint.node).flatMap((start) =>
      withFields({ root: 'input', keys: [] }, inputShape(flow, start), 'Input'),
    ),
    ...(hasRequestAt(shape, readPoint) ? requestReadables(flow) : []),
    ...variableReadables(flow, variables),
  ];
  const byText = new Map<string, Readable>();
  for (const readable of all) {
    // A guarantee's `given` reads the input and the variables alone.
    if (address.place[0] === 'given' && !['input', 'env'].includes(readable.path.root)) continue;
    const nearer = byText.get(readable.text);
    byText.set(readable.text, nearer ? merged(nearer, readable) : readable);
  }
  return [...byText.values()];
}

/**
 * Adds the fields that each value was seen to have, where nothing is declared of what it holds. They get no `type`, as
 * the next run may differ.
 */
export function withSeenFields(readables: Readable[], scope: Scope): Readable[] {
  return readables.flatMap((readable) => {
    const { path, source, writer, items, itemNames, isHidden } = readable;
    const value = items || itemNames || fieldNamesOf(readable).length > 0 ? undefined : readPath(scope, path);
    if (typeof value !== 'object' || value === null || value instanceof Failure) return readable;
    const seen = seenFieldsOf(value).map(({ keys, type, isFile }): Readable => {
      const inner = { ...path, keys: [...path.keys, ...keys] };
      return {
        path: inner,
        text: printPath(inner),
        source,
        writer,
        seenType: type,
        isHidden,
        ...(isFile && { isFile }),
      };
    });
    return [isFileRef(value) ? { ...readable, isFile: true } : readable, ...seen];
  });
}

export function useReadables({ id, place }: FieldAddress): Readable[] {
  const flow = useSessionState((state) => state.flow);
  const shape = useSessionState((state) => state.shape);
  const side = place[0] ?? '';
  const { scope } = useValuesAt({ id, place });
  const variables = useVariables();
  return useMemo(
    () => withSeenFields(readablesAt(flow, shape, { id, place: [side] }, variables), scope),
    [flow, shape, id, side, scope, variables],
  );
}

/** A value has the type that is known for it, or is missing. Only a request, a tool or code can give a null for it. */
export function mayBeAmong(readables: Readable[], flow: Flow): MayBe {
  return (path, kind) => {
    const { type, asGiven } = readables.find((readable) => samePath(readable.path, path)) ?? {};
    return !type || (kind === 'null' ? asGiven || isPolicy(flow) : type === kind);
  };
}

export function typeName({ type, isFile, markers, seenType }: ValueShape & Pick<Readable, 'seenType'>): string {
  if (seenType) return `${isFile ? 'file' : seenType}, seen`;
  if (isFile) return 'file';
  return markers?.length ? 'marked text' : (type ?? 'any');
}

/** The line shown beside a value wherever it is offered. */
export function captionOf(readable: Readable): string {
  const type = readable.path.root === 'env' ? readable.seenType : typeName(readable);
  return `${type} · ${readable.source}`;
}

function requestReadables(flow: Flow): Readable[] {
  const isHidden = hiddenRootsOf(flow).has('request');
  return withFields({ root: 'request', keys: [] }, REQUEST_SHAPE, 'The webhook’s call')
    .slice(1)
    .map((readable) => ({ ...readable, isHidden }));
}

/** They get no `type`, as an admin can change it. */
function variableReadables(flow: Flow, variables: Variable[]): Readable[] {
  const isHidden = variables.length > 0 && hiddenRootsOf(flow).has('env');
  return variables.map(({ name, value, description }) => {
    const path: Path = { root: 'env', keys: [name] };
    const seenType = kindOf(value) as ValueShape['type'];
    return {
      path,
      text: printPath(path),
      source: `Variable, now ${showValue(value)}`,
      description,
      seenType,
      isHidden,
    };
  });
}

function readablesOfKey({ key, writer, ...shape }: ReadableKey): Readable[] {
  return withFields({ root: 'stm', keys: [key] }, shape, stepName(writer), writer);
}

function withFields(path: Path, shape: ValueShape, source: string, writer?: Step): Readable[] {
  return [{ keys: [], shape }, ...declaredInside(shape)].map((inner) => {
    const whole = { ...path, keys: [...path.keys, ...inner.keys] };
    return { ...inner.shape, path: whole, text: printPath(whole), source, writer };
  });
}

/** A key with several writers may hold what any of them writes. */
function merged(nearer: Readable, other: Readable): Readable {
  const union = <Item>(a: Item[] = [], b: Item[] = []): Item[] => [...new Set([...a, ...b])];
  return {
    ...nearer,
    type: nearer.type === other.type ? nearer.type : undefined,
    isFile: nearer.isFile && other.isFile,
    asGiven: nearer.asGiven || other.asGiven,
    markers: union(nearer.markers, other.markers),
    options: union(nearer.options, other.options),
    source: nearer.source.endsWith(' and others') ? nearer.source : `${nearer.source} and others`,
  };
}
