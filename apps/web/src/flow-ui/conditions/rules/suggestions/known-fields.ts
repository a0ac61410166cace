import { isObject, type Json, type Kind, kindOf, type Path, type PathKey, printPath } from '@signalbox/conditions';
import { argumentOf } from '../../../../api/argument-schema.ts';

/** One piece of evidence about a field. */
export interface Sighting {
  path: Path;
  /** Where it came from, for people. */
  origin: string;
  kind?: Kind;
  /** The kind is declared, and not only seen. */
  declared?: boolean;
  values?: { value: Json; name?: string }[];
}

export interface LikelyValue {
  value: Json;
  name?: string;
  origins: Set<string>;
}

export interface KnownField {
  path: Path;
  kind?: Kind;
  origins: Set<string>;
  values: LikelyValue[];
}

/** Requests and schemas come from outside, and a schema may refer to itself. */
const MOST = { fields: 300, levels: 12, items: 20, characters: 120 };

/** What the sightings add up to, by field. A declared kind counts before the one seen most often. */
export function knownFields(sightings: Sighting[]): Map<string, KnownField> {
  const byField = new Map<string, { path: Path; seen: Sighting[] }>();
  for (const sighting of sightings) {
    const field = printPath(sighting.path);
    const entry = byField.get(field) ?? { path: sighting.path, seen: [] };
    entry.seen.push(sighting);
    byField.set(field, entry);
  }
  return new Map(
    [...byField].map(([field, { path, seen }]) => {
      const origins = new Set(seen.map(({ origin }) => origin));
      return [field, { path, origins, kind: likeliestKind(seen), values: likelyValues(seen) }];
    }),
  );
}

function likeliestKind(sightings: Sighting[]): Kind | undefined {
  const telling = sightings.filter(({ kind }) => kind && kind !== 'null');
  const declared = telling.filter((it) => it.declared);
  const votes = new Map<Kind | undefined, number>();
  for (const { kind } of declared.length > 0 ? declared : telling) votes.set(kind, (votes.get(kind) ?? 0) + 1);
  const [first, second] = [...votes].sort(([, a], [, b]) => b - a);
  return first?.[1] === second?.[1] ? undefined : first?.[0];
}

function likelyValues(sightings: Sighting[]): LikelyValue[] {
  const likely = new Map<Json, LikelyValue & { count: number }>();
  for (const { origin, values = [] } of sightings) {
    for (const { value, name } of values) {
      const { origins = new Set<string>(), count = 0, name: named } = likely.get(value) ?? {};
      likely.set(value, { value, name: named ?? name, origins: origins.add(origin), count: count + 1 });
    }
  }
  return [...likely.values()].sort((a, b) => b.count - a.count);
}

function isPlain(value: Json): boolean {
  return typeof value === 'string' ? value !== '' && value.length <= MOST.characters : typeof value !== 'object';
}

function plainValues(values: Json[]): { value: Json }[] {
  return values.slice(0, MOST.fields).flatMap((value) => (isPlain(value) ? { value } : []));
}

/** Every field under `path`, the shallow ones first. */
function walk<Node>(path: Path, root: Node, membersOf: (node: Node) => [PathKey, Node][]): [Path, Node][] {
  const found: [Path, Node][] = [[path, root]];
  for (const [{ keys }, node] of found) {
    for (const [key, member] of keys.length < MOST.levels ? membersOf(node) : []) {
      if (found.length > MOST.fields) return found.slice(1);
      found.push([{ ...path, keys: [...keys, key] }, member]);
    }
  }
  return found.slice(1);
}

export function sightingsInValue(path: Path, value: Json, origin: string): Sighting[] {
  const membersOf = (node: Json): [PathKey, Json][] => {
    if (isObject(node)) return Object.entries(node);
    // A field that any item has is offered, as that of the first.
    const items = Array.isArray(node) ? node.slice(0, MOST.items).filter(isObject) : [];
    return items.length > 0 ? [[0, Object.fromEntries(items.toReversed().flatMap(Object.entries))]] : [];
  };
  return walk(path, value, membersOf).map(([at, held]) => ({
    path: at,
    origin,
    kind: kindOf(held),
    values: plainValues(Array.isArray(held) ? held : [held]),
  }));
}

const SCHEMA_KINDS = new Map<string | undefined, Kind>([
  ['string', 'text'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['array', 'list'],
  ['object', 'object'],
]);

export function sightingsInSchema(path: Path, schema: unknown, origin: string): Sighting[] {
  const membersOf = (part: unknown): [PathKey, unknown][] => {
    const { properties, items } = argumentOf(part, schema);
    const item = argumentOf(items, schema);
    return item.properties.length > 0 || item.items ? [[0, items]] : properties;
  };
  return walk(path, schema, membersOf).map(([at, part]) => {
    const { type, choices, default: usual, items } = argumentOf(part, schema);
    const offered = choices ?? argumentOf(items, schema).choices ?? [usual ?? null];
    return { path: at, origin, kind: SCHEMA_KINDS.get(type), declared: true, values: plainValues(offered) };
  });
}
