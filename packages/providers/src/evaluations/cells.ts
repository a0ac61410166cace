import { isObject, type Json, parseJson, textOf } from '@signalbox/conditions';
import { findByName } from '@signalbox/engine/evaluations';
import { shapeOfField, type ValueShape } from '@signalbox/graph';
import { type DecimalMark, numberIn } from '../reading/numbers.ts';

/** Its message goes on from the cell's value, as in `is not a number`. */
export class CellFault extends Error {}

const TRUTHS = new Map([
  ...['true', 'yes', 'y', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0'].map((word) => [word, false] as const),
]);

/** A cell as the type that is declared for it. With no `mark`, a number that can be read in two ways is refused. */
export function typed(cell: Json, shape: ValueShape, mark?: DecimalMark): Json {
  const { type, options, isFile, items } = shape;
  if (cell === null || type === undefined) return cell;
  if (isFile && !isObject(cell)) throw new CellFault("is no file. A data set can't bring files");
  if (type === 'text') {
    const text = typeof cell === 'object' ? cell : String(cell);
    return (typeof text === 'string' && findByName(options ?? [], (option) => [String(option)], text)) || text;
  }
  if (type === 'boolean') return TRUTHS.get(textOf(cell).trim().toLowerCase()) ?? refuse('is neither true nor false');
  if (type === 'number') return typeof cell === 'string' ? numberOf(cell, mark) : cell;
  if (type === 'object') return typeof cell === 'string' ? jsonIn(cell) : cell;
  if (Array.isArray(cell)) return cell;
  if (typeof cell === 'string' && cell.startsWith('[')) return jsonIn(cell);
  const item = items
    ? shapeOfField(items)
    : options?.every((it) => typeof it === 'string')
      ? ({ type: 'text', options } as const)
      : {};
  return itemsIn(textOf(cell)).map((text) => typed(text, item, mark));
}

/** Of a list that is typed into one cell. A comma parts them only where nothing else does. */
export function itemsIn(text: string, separators = [/\n/, /[;|]/, /,/]): string[] {
  const separator = separators.find((each) => each.test(text));
  return (separator ? text.split(separator) : [text]).map((item) => item.trim()).filter((item) => item !== '');
}

export function jsonIn(text: string): Json {
  return parseJson(text) ?? refuse('is not JSON');
}

/** Whether the text is just how JSON writes a value, so that nothing is lost by taking it for that. `00123` is not. */
export function spellsValue(cell: Json): boolean {
  if (typeof cell !== 'string') return true;
  return /^[[{]/.test(cell) ? parseJson(cell) !== undefined : /^(true|false|-?(0|[1-9]\d{0,14})(\.\d+)?)$/.test(cell);
}

function numberOf(text: string, mark: DecimalMark | undefined): number {
  const number = numberIn(text, mark ?? '.');
  if (number === undefined) return refuse(`is not a number${mark ? ` with "${mark}" as its decimal mark` : ''}`);
  if (typeof number === 'string') return refuse('is too long for a number. Declare it as text');
  if (!mark && number !== numberIn(text, ','))
    return refuse('can be read in two ways. Write it with no thousands separator, or with more decimals');
  return number;
}

function refuse(fault: string): never {
  throw new CellFault(fault);
}
