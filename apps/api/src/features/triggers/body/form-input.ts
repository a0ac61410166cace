import { type Json, type JsonObject, longNumberAsText, showValue } from '@signalbox/conditions';
import { declaredMembers, type Field, type FieldFault, type Fields, type FileRef } from '@signalbox/graph';
import { ApiError } from '../../../platform/http/api-error.ts';
import { readJson } from './read-content.ts';

type Sent = string | FileRef;

/** All that was sent under one name, and under the names inside it. */
class Slot {
  readonly values: Sent[] = [];
  readonly inner = new Map<string, Slot>();
  /** Its name ended in `[]`. */
  isList = false;

  at(key: string): Slot {
    const slot = this.inner.get(key) ?? new Slot();
    this.inner.set(key, slot);
    return slot;
  }
}

const DEEPEST = 16;
const BRACKETED = /^([^[\]]+)((?:\[[^[\]]+\])*)(\[\])?$/;
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const BOOLEANS = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

/** A form's fields as an input. What can't be made into its declared type stays as it came, and has a fault. */
export function formInput(entries: [string, Sent][], inputs: Fields = {}): { input: JsonObject; faults: FieldFault[] } {
  const root = new Slot();
  const declared = declaredMembers(inputs);
  for (const [name, value] of entries) {
    const { keys, isList } = keysOf(name, declared);
    const slot = keys.reduce((holder, key) => holder.at(key), root);
    slot.values.push(value);
    slot.isList ||= isList;
  }
  const reader = new Reader();
  return { input: reader.object(root, inputs, ''), faults: reader.faults };
}

/** `order[id]` is a field inside another. So is `order.id`, but only where `order` is declared to hold fields. */
function keysOf(name: string, declared: ReadonlyMap<string, Field>): { keys: string[]; isList: boolean } {
  const [, head = name, brackets = '', list] = (!declared.has(name) && BRACKETED.exec(name)) || [];
  const dotted = head.split('.');
  const isHolder = ['object', 'list'].includes(declared.get(dotted[0] ?? '')?.type ?? '');
  const keys = [...(isHolder ? dotted : [head]), ...(brackets ? brackets.slice(1, -1).split('][') : [])];
  if (keys.length > DEEPEST) throw new ApiError(413, `A field's name is over the limit of ${DEEPEST} levels.`);
  return { keys, isList: list !== undefined };
}

class Reader {
  readonly faults: FieldFault[] = [];

  object({ inner }: Slot, fields: Fields | undefined, prefix: string): JsonObject {
    const declared = declaredMembers(fields);
    return Object.fromEntries(
      [...inner].flatMap(([key, slot]) => {
        const value = this.slot(slot, declared.get(key), prefix + key);
        return value === undefined ? [] : [[key, value]];
      }),
    );
  }

  private slot(slot: Slot, field: Field | undefined, name: string): Json | undefined {
    const { values, inner, isList } = slot;
    if (inner.size > 0) {
      if (values.some((value) => value !== '')) this.fault(name, 'is sent both as a value and as fields inside it');
      return this.holder(slot, field, name);
    }
    if (field?.type === 'list') return this.list(values, field, name);
    if (!field) return isList || values.length > 1 ? values : values[0];
    // A checkbox often comes after a hidden field of the same name, which says "no".
    if (values.length === 1 || field.type === 'boolean') return this.one(values.at(-1) ?? '', field, name);
    this.fault(name, `is sent ${values.length} times, but is not declared as a list`);
    return values;
  }

  private holder(slot: Slot, field: Field | undefined, name: string): Json {
    const entries = [...slot.inner].sort(([a], [b]) => Number(a) - Number(b));
    // Undeclared numbers with gaps may be ids, which a list would lose.
    const isList = entries.every(([key], at) => (field ? field.type === 'list' && /^\d+$/.test(key) : key === `${at}`));
    if (!isList) return this.object(slot, field?.fields, `${name}.`);
    const items = entries.map(([key, item]) => this.slot(item, field && itemOf(field), `${name}[${key}]`));
    return items.filter((item) => item !== undefined);
  }

  private list(values: Sent[], field: Field, name: string): Json {
    const [first, second] = values;
    const written = typeof first === 'string' && second === undefined && first.startsWith('[') && jsonIn(first);
    if (Array.isArray(written)) return written;
    if (first === '' && second === undefined) return [];
    const item = itemOf(field);
    return values.map((value) => (item ? this.one(value, item, name) : value)).filter((value) => value !== undefined);
  }

  /** A form sends a blank for what was not filled in, and only free text can be blank. */
  private one(value: Sent, { type, options }: Field, name: string): Json | undefined {
    if (typeof value !== 'string' || (type === 'text' && (value !== '' || !options?.length))) return value;
    const text = value.trim();
    if (text === '') return undefined;
    const refuse = (fault: string): string => {
      this.fault(name, `${fault}, but is ${showValue(value)}`);
      return value;
    };
    if (type === 'boolean') return BOOLEANS.get(text.toLowerCase()) ?? refuse('must be true or false');
    if (type === 'file') return refuse('must be a file');
    if (type !== 'number') return jsonIn(text) ?? refuse('must be JSON');
    if (!NUMBER.test(text) || !Number.isFinite(Number(text))) return refuse('must be a number such as 12.5');
    return longNumberAsText(text.replace(/^\+/, ''))
      ? refuse('must have few enough digits for a number')
      : Number(text);
  }

  private fault(name: string, fault: string): void {
    this.faults.push({ field: name, message: `"${name}" ${fault}` });
  }
}

/** A list that declares only its options has items of their kind. */
function itemOf({ items, options: [option] = [] }: Field): Field | undefined {
  if (items || option === undefined || typeof option === 'string') return items;
  return { type: typeof option === 'number' ? 'number' : 'boolean' };
}

function jsonIn(text: string): Json | undefined {
  try {
    return readJson(text);
  } catch {
    return undefined;
  }
}
