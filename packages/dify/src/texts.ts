import { isObject, type Json, parsePath, quote } from '@signalbox/conditions';
import type { NodeContext } from './node-context.ts';
import { holdsFiles, isList, slot, type Value } from './values.ts';

/** Dify's own pattern. What doesn't fit it is ordinary text there too. */
export const REFERENCE = /\{\{#(\w{1,50}(?:\.[a-zA-Z_]\w{0,29}){1,10})#\}\}/g;

/** A text is its own words, and the values between them. */
export type Piece = string | Value;

export function piecesOf(text: string, node: NodeContext): Piece[] {
  return text
    .split(REFERENCE)
    .map((part, at) => (at % 2 === 0 ? part : node.read(part.split('.'))))
    .filter((piece) => piece !== '');
}

/** A template that gives exactly this text. */
function literal(text: string): string {
  return text.replace(/\{{2,}/g, (braces) => `{{= '${braces}' }}`);
}

/** The same for each text in the data. */
export function literalData(data: Json): Json {
  if (typeof data === 'string') return literal(data);
  if (Array.isArray(data)) return data.map(literalData);
  return isObject(data)
    ? Object.fromEntries(Object.entries(data).map(([key, each]) => [key, literalData(each)]))
    : data;
}

export function templateOf<Each extends Value>(pieces: (string | Each)[], write: (value: Each) => string): string {
  let template = '';
  // Words that follow each other are escaped together, as each may bring one brace.
  let words = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') words += piece;
    else [template, words] = [template + literal(words) + write(piece), ''];
  }
  return template + literal(words);
}

export const AS_JSON =
  'A list or an object in its text is written as compact JSON, which Dify spaces and quotes otherwise.';

/** As Dify writes a value into a text. `None`, a file and an empty list give nothing. */
export function textOfValue(value: Value, node: NodeContext): string {
  const { formula, type, none } = value;
  if (type === 'string') return none ? `coalesce(${formula}, '')` : formula;
  if (holdsFiles(value)) return "''";
  if (type === 'boolean') return `('' if ${formula} == null else 'True' if ${formula} else 'False')`;
  if (type === 'object' || isList(value)) node.differs(AS_JSON);
  if (isList(value)) return `(text(${formula}) if ${formula} else '')`;
  return none ? `text(coalesce(${formula}, ''))` : `text(${formula})`;
}

/** A placeholder for that text. It is missing if the value's node has not run, so that the analyser tells of that. */
export function textSlot(value: Value, node: NodeContext): string {
  const isPlain = value.type === 'string' && value.none === 'missing' && parsePath(value.formula);
  return isPlain ? slot(value.formula).replace(/\}\}$/, '?}}') : slot(textOfValue(value, node));
}

/** One of Dify's texts as a template. */
export function template(text: string, node: NodeContext): string {
  return templateOf(piecesOf(text, node), (value) => textSlot(value, node));
}

/** One of Dify's texts as a formula. */
export function textFormula(text: string, node: NodeContext): string {
  const parts = piecesOf(text, node).map((piece) =>
    typeof piece === 'string' ? quote(piece) : textOfValue(piece, node),
  );
  return `(${parts.join(' + ') || "''"})`;
}

export function hasReferences(text: string): boolean {
  return text.search(REFERENCE) >= 0;
}
