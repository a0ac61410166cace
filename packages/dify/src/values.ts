import {
  CHECK_LIMITS,
  isObject,
  type Json,
  type PathKey,
  parseFormula,
  parseJson,
  parsePath,
  printKey,
  printShortPath,
  printTree,
  quote,
} from '@signalbox/conditions';
import type { Field } from '@signalbox/graph';

/** What the converter can't carry over. The node becomes a placeholder, with this as its reason. */
export class CannotConvert extends Error {}

/** One of Dify's variables, as a flow reads it. */
export interface Value {
  /** In parentheses where it could otherwise not stand beside an operator. */
  formula: string;
  /** Dify's name for it, such as `string` or `array[file]`, or `any` if the file doesn't tell. */
  type: string;
  /** It may be Python's `None`, which here is missing or, with `null`, either missing or null. */
  none?: 'missing' | 'null';
  /** Where its node may not have run: the key that exists if it has. */
  onlyWith?: string;
  /** It as the context of an LLM node, if that isn't its text. */
  context?: string;
  /** Of an object, the members that more is known of. */
  members?: Record<string, Value>;
  /** Of a variable that an assigner may change: its key. */
  assignable?: string;
}

/** A Set clears a key whose value is missing. */
export const CLEARED = '{{= {}.nothing }}';

export function stm(...keys: PathKey[]): string {
  return `stm${keys.map(printKey).join('')}`;
}

export function isList({ type }: Pick<Value, 'type'>): boolean {
  return type.startsWith('array');
}

export function itemTypeOf({ type }: Pick<Value, 'type'>): string {
  return /^array\[(.+)\]$/.exec(type)?.[1] ?? 'any';
}

export function holdsFiles({ type }: Value): boolean {
  return type === 'file' || type === 'array[file]';
}

export function mayBeNone({ none, onlyWith }: Value): boolean {
  return none !== undefined || onlyWith !== undefined;
}

/** With no more parentheses than it needs. */
export function tidy(formula: string): string {
  const tree = formula.length <= CHECK_LIMITS.characters ? parseFormula(formula).tree : undefined;
  if (!tree) throw new CannotConvert('It is too long or too deeply nested for a formula.');
  return printTree(tree);
}

/** The placeholder that gives it. */
export function slot(formula: string): string {
  const path = parsePath(formula);
  return path ? `{{${printShortPath(path)}}}` : `{{= ${tidy(formula)} }}`;
}

/** As code, an End or a list takes it: never missing. */
export function orNull({ formula, none, onlyWith }: Value): string {
  const value = none ? `(${formula} if exists(${formula}) else null)` : formula;
  return onlyWith ? `(${value} if exists(${stm(onlyWith)}) else null)` : value;
}

const FIELD_TYPES = new Map<string, Field['type']>([
  ['string', 'text'],
  ['number', 'number'],
  ['boolean', 'boolean'],
  ['object', 'object'],
  ['file', 'file'],
]);

export function fieldOf(type: string): Field {
  const known = FIELD_TYPES.get(type);
  if (known) return { type: known };
  if (!isList({ type })) return { type: 'text', varies: true };
  const items = FIELD_TYPES.get(itemTypeOf({ type }));
  return { type: 'list', ...(items && { items: { type: items } }) };
}

const OTHER_NAMES = new Map([
  ['integer', 'number'],
  ['float', 'number'],
  ['bool', 'boolean'],
  ['select', 'string'],
  ['secret', 'string'],
  ['', 'any'],
]);

export function typeNamed(name: string): string {
  return OTHER_NAMES.get(name) ?? name;
}

export function zeroOf(type: string): Json {
  if (isList({ type })) return [];
  if (type === 'object') return {};
  if (type === 'boolean') return false;
  return type === 'number' ? 0 : '';
}

/** Dify's forms keep numbers, lists and objects as JSON text. */
export function constantOf(type: string, given: Json | undefined): Json {
  if (given === undefined || given === null || given === '') return zeroOf(type);
  if (type === 'string') return typeof given === 'object' ? JSON.stringify(given) : String(given);
  return typeof given === 'string' ? ((parseJson(given) as Json | undefined) ?? given) : given;
}

export function formulaOfData(data: Json): string {
  if (Array.isArray(data)) return `[${data.map(formulaOfData).join(', ')}]`;
  if (!isObject(data)) return typeof data === 'string' ? quote(data) : JSON.stringify(data);
  const members = Object.entries(data).map(([key, value]) => `${quote(key)}: ${formulaOfData(value)}`);
  return `{${members.join(', ')}}`;
}

const MEDIA = ['image', 'audio', 'video'];

/** One of the attributes that Dify gives a file. */
export function fileAttribute(file: string, name: string): Pick<Value, 'formula' | 'type'> {
  if (name === 'size') return { formula: `${file}.size`, type: 'number' };
  if (name === 'name') return { formula: `${file}.name`, type: 'string' };
  if (name === 'mime_type') return { formula: `${file}.type`, type: 'string' };
  if (name === 'extension') return { formula: `extract(${file}.name, '\\.[^.]*$|$')`, type: 'string' };
  if (name !== 'type') throw new CannotConvert(`It reads the ${name} of a file, which a file doesn't have here.`);
  const media = MEDIA.map((kind) => `'${kind}' if startsWith(${file}.type, '${kind}/') else `).join('');
  return { formula: `(${media}'document' if exists(${file}.type) else ${file}.type)`, type: 'string' };
}

/** What is under these keys of an object or a file. */
export function inside(value: Value, keys: PathKey[]): Value {
  const [first] = keys;
  if (first === undefined) return value;
  const { formula, type, none, onlyWith } = value;
  const member = Object.entries(value.members ?? {}).find(([name]) => name === first)?.[1];
  if (member) return inside({ ...member, onlyWith }, keys.slice(1));
  if (type === 'file') return { ...fileAttribute(formula, String(first)), none: none && 'missing', onlyWith };
  return { formula: formula + keys.map(printKey).join(''), type: 'any', none: 'null', onlyWith };
}
