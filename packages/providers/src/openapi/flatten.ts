import { isObject, type Json, type JsonObject, kindOf } from '@signalbox/conditions';
import { type ApiDocument, listIn, objectIn, textIn } from './document.ts';

/** One level of a schema, with its references followed and its `allOf`, `anyOf` and `oneOf` worked in. */
export interface Flat {
  /** Without `null`. None where it may be anything. */
  types: string[];
  isNullable: boolean;
  /** Such as `description`, `format` and `readOnly`. */
  notes: JsonObject;
  choices?: Json[];
  properties: Map<string, Json>;
  required: string[];
  items?: Json;
  /** The schema of members that aren't named. */
  others?: Json;
}

const ANYTHING: Flat = { types: [], isNullable: false, notes: {}, properties: new Map(), required: [] };
const NOTES = ['description', 'format', 'default', 'readOnly', 'writeOnly', 'contentMediaType', 'contentEncoding'];
const TYPE_OF_KIND: Record<string, string> = { text: 'string', list: 'array' };
const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'array', 'object', 'file']);
const DEEPEST = 64;

/** Each schema is worked out once, however many operations lead to it. */
export class Flattener {
  readonly #document: ApiDocument;
  readonly #side: 'request' | 'reply';
  readonly #known = new WeakMap<JsonObject, Flat>();

  constructor(document: ApiDocument, side: 'request' | 'reply') {
    this.#document = document;
    this.#side = side;
  }

  /** What it only reads is no part of a request, nor what it only writes of a reply. */
  isHidden(schema: Json): boolean {
    return this.flat(schema).notes[this.#side === 'request' ? 'readOnly' : 'writeOnly'] === true;
  }

  flat(schema: Json | undefined, depth = 0): Flat {
    if (!isObject(schema) || depth > DEEPEST) return ANYTHING;
    const known = this.#known.get(schema);
    if (known) return known;
    // A schema that includes itself adds nothing the second time.
    this.#known.set(schema, ANYTHING);
    const inner = (part: Json | undefined): Flat => this.flat(part, depth + 1);
    const referred = typeof schema.$ref === 'string' ? [inner(this.#document.target(schema.$ref))] : [];
    const alternatives = [schema.oneOf, schema.anyOf].map(listIn).filter((list) => list.length > 0);
    const flat = [
      ...referred,
      ...listIn(schema.allOf).map(inner),
      ...alternatives.map((list) => this.#either(list.map(inner))),
    ].reduce(both, ownPartOf(schema));
    this.#known.set(schema, flat);
    return flat;
  }

  #either(all: Flat[]): Flat {
    // Stripe lets nearly any argument be cleared with empty text, which says nothing of what it takes.
    const isBlank = ({ choices }: Flat): boolean =>
      this.#side === 'request' && choices?.length === 1 && choices[0] === '';
    const isNull = ({ types, isNullable, notes }: Flat): boolean =>
      types.length === 0 && isNullable && notes.onlyNull === true;
    const variants = all.filter((one) => !isNull(one) && !isBlank(one));
    const isNullable = all.some((one) => one.isNullable);
    const [first = ANYTHING] = variants;
    if (variants.length <= 1) return { ...first, isNullable };
    const objects = variants.filter(({ types }) => types.length === 0 || types.includes('object'));
    const isOpen = objects.some(({ properties }) => properties.size === 0);
    return {
      types: variants.some(({ types }) => types.length === 0)
        ? []
        : [...new Set(variants.flatMap(({ types }) => types))],
      isNullable,
      notes: variants.some(({ notes }) => notes.format === 'int64') ? { format: 'int64' } : {},
      choices: variants.every(({ choices }) => choices)
        ? [...new Set(variants.flatMap(({ choices = [] }) => choices))]
        : undefined,
      properties: joined(objects, 'anyOf'),
      required: (objects[0]?.required ?? []).filter((name) => objects.every(({ required }) => required.includes(name))),
      items: combined(
        variants.flatMap(({ types, items }) => (types.includes('array') ? [items ?? {}] : [])),
        'anyOf',
      ),
      others: objects.find(({ others }) => others)?.others ?? (isOpen ? {} : undefined),
    };
  }
}

function ownPartOf(schema: JsonObject): Flat {
  const named = [schema.type].flat().map(textIn);
  const choices = schema.const === undefined ? listIn(schema.enum) : [schema.const];
  const plain = choices.filter((choice) => typeof choice !== 'object');
  const implied = schema.properties
    ? ['object']
    : schema.items
      ? ['array']
      : plain.map(kindOf).map((kind) => TYPE_OF_KIND[kind] ?? kind);
  const onlyNull = schema.type === null || (named.length === 1 && named[0] === 'null');
  const notes = Object.fromEntries(NOTES.flatMap((name) => (schema[name] === undefined ? [] : [[name, schema[name]]])));
  return {
    types: [...new Set((schema.type ? named : implied).filter((type) => TYPES.has(type)))],
    isNullable: onlyNull || named.includes('null') || schema.nullable === true || schema['x-nullable'] === true,
    notes: onlyNull ? { ...notes, onlyNull } : notes,
    choices: plain.length > 0 ? plain : undefined,
    properties: new Map(Object.entries(objectIn(schema.properties))),
    required: listIn(schema.required).map(textIn),
    items: isObject(schema.items) && !schema.prefixItems ? schema.items : undefined,
    others: schema.additionalProperties || (schema.patternProperties ? {} : undefined),
  };
}

function both(one: Flat, other: Flat): Flat {
  const shared = one.types.filter((type) => other.types.includes(type));
  return {
    types: shared.length > 0 ? shared : one.types.length > 0 ? one.types : other.types,
    isNullable: one.isNullable || other.isNullable,
    notes: { ...other.notes, ...one.notes },
    choices: one.choices ?? other.choices,
    properties: joined([one, other], 'allOf'),
    required: [...new Set([...one.required, ...other.required])],
    items: combined([one.items ?? [], other.items ?? []].flat(), 'allOf'),
    others: one.others ?? other.others,
  };
}

function joined(flats: Flat[], how: 'allOf' | 'anyOf'): Map<string, Json> {
  const byName = new Map<string, Json[]>();
  for (const { properties } of flats) {
    for (const [name, schema] of properties) if (!byName.get(name)?.push(schema)) byName.set(name, [schema]);
  }
  return new Map([...byName].map(([name, schemas]) => [name, combined(schemas, how) as Json]));
}

function combined(schemas: Json[], how: 'allOf' | 'anyOf'): Json | undefined {
  const distinct = [...new Set(schemas)];
  return distinct.length > 1 ? { [how]: distinct } : distinct[0];
}
