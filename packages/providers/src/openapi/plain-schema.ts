import type { Json, JsonObject } from '@signalbox/conditions';
import { type ApiDocument, proseIn, textIn } from './document.ts';
import { type Flat, Flattener } from './flatten.ts';

/** In a large API nearly every schema leads to every other, so one is written out only this far. */
const MOST_MEMBERS = 200;
const DEEPEST = 6;
const MOST_CHOICES = 60;

interface Pending {
  flat: Flat;
  written: JsonObject;
  above: Flat[];
}

/** Writes a document's schemas as small JSON Schemas that stand alone, for forms, models and declared fields. */
export class PlainSchemas {
  readonly #flattener: Flattener;
  readonly #side: 'request' | 'reply';

  constructor(document: ApiDocument, side: 'request' | 'reply') {
    this.#flattener = new Flattener(document, side);
    this.#side = side;
  }

  /** Level by level, so that what is left open is what lies deepest. `takesFiles` is for a multipart body. */
  of(schema: Json | undefined, takesFiles = false): JsonObject {
    const queue: Pending[] = [];
    const begin = (part: Json | undefined, above: Flat[]): JsonObject => {
      const flat = this.#flattener.flat(part);
      if (takesFiles && isBinary(flat)) return { ...this.#headOf(flat, 0), type: 'object', format: 'file' };
      const written = this.#headOf(flat, above.length);
      const isCycle = above.some(({ properties }) => properties.size > 0 && sameMembers(properties, flat.properties));
      if (flat.types.length === 1 && above.length < DEEPEST && !isCycle) queue.push({ flat, written, above });
      return written;
    };
    const whole = begin(schema, []);
    let members = 0;
    for (const { flat, written, above } of queue) {
      const inside = [...above, flat];
      if (flat.types[0] === 'array' && flat.items) written.items = begin(flat.items, inside);
      const shown = [...flat.properties].filter(([, part]) => !this.#flattener.isHidden(part));
      if (flat.types[0] !== 'object' || shown.length === 0) continue;
      if (members > 0 && members + shown.length > MOST_MEMBERS) continue;
      members += shown.length;
      written.properties = Object.fromEntries(shown.map(([name, part]) => [name, begin(part, inside)]));
      const required = flat.required.filter((name) => shown.some(([one]) => one === name));
      if (this.#side === 'request' && required.length > 0) written.required = required;
      if (flat.others) written.additionalProperties = flat.others === true ? true : {};
    }
    return whole;
  }

  #headOf({ types: given, isNullable, notes, choices }: Flat, depth: number): JsonObject {
    const types = given.map((type) => (type === 'file' ? 'string' : type));
    const all = this.#side === 'reply' && isNullable && types.length > 0 ? [...types, 'null'] : types;
    const head: JsonObject = all.length > 0 ? { type: all.length === 1 ? (all[0] as string) : all } : {};
    if (this.#side === 'reply') return /int64/.test(textIn(notes.format)) ? { ...head, format: 'int64' } : head;
    const description = proseIn(notes.description, depth > 1 ? 120 : 240);
    const hasPlainDefault = notes.default !== undefined && typeof notes.default !== 'object';
    return {
      ...head,
      ...(description && { description }),
      ...(choices && choices.length <= MOST_CHOICES && { enum: choices }),
      ...(hasPlainDefault && { default: notes.default }),
      ...(/^(date|date-time|email|uuid)$/.test(textIn(notes.format)) && { format: notes.format }),
    };
  }
}

function isBinary({ types, notes }: Flat): boolean {
  const isRaw =
    notes.contentMediaType !== undefined && !notes.contentEncoding && !textIn(notes.contentMediaType).includes('json');
  return types.includes('file') || notes.format === 'binary' || isRaw;
}

function sameMembers(one: Map<string, Json>, other: Map<string, Json>): boolean {
  return one.size === other.size && [...one].every(([name, schema]) => other.get(name) === schema);
}
