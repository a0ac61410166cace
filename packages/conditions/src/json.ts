import type { Json } from './values.ts';

/** `JSON.parse`, but a number that would be rounded to another whole number, or overflow, becomes text. */
export function parseJsonOrThrow(text: string): Json {
  // The text as given is parsed first, so that a fault is found, and at its own position.
  const value: Json = JSON.parse(text);
  const quoted = quoteLongNumbers(text);
  return quoted === text ? value : JSON.parse(quoted);
}

/** As `parseJsonOrThrow`, with nothing where the text is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return parseJsonOrThrow(text);
  } catch {
    return undefined;
  }
}

/** `JSON.stringify` for text that `parseJson` will read: 1e18 keeps its exponent, and so stays a number. */
export function stringifyJson(value: unknown, indent?: number): string {
  return replaceLongNumbers(JSON.stringify(value, null, indent), (literal) => Number(literal).toExponential());
}

/** For JSON that a library will parse. */
export function quoteLongNumbers(text: string): string {
  return replaceLongNumbers(text, (literal) => `"${longNumberAsText(literal)}"`);
}

/** Past this, a number no longer tells neighbouring whole numbers apart. */
export function isPastSafeRange(number: number): boolean {
  return Math.abs(number) > Number.MAX_SAFE_INTEGER;
}

/** The most digits that a floating-point number is ever printed with. */
const FLOAT_DIGITS = 17;

/** The text that stands for a number as written, if it can't be kept as one. A measure such as 6.02e23 can. */
export function longNumberAsText(literal: string): string | undefined {
  const number = Number(literal);
  if (!isPastSafeRange(number)) return undefined;
  const [, mantissa] = /^[-+]?([\d.]+)e/i.exec(literal) ?? [];
  const isFloat = mantissa && Number.isFinite(number) && mantissa.replace('.', '').length <= FLOAT_DIGITS;
  return isFloat ? undefined : literal.replace(/\.0*$/, '');
}

const MAY_BE_LONG = /[\d.]{16}|\d[eE]\+?\d{3}/;

function replaceLongNumbers(text: string, replace: (literal: string) => string): string {
  if (!MAY_BE_LONG.test(text)) return text;
  // One pattern for a whole string would run out of stack on a long one.
  const tokens = /\\.|"|-?\d[\d.eE+-]*/g;
  let isInString = false;
  let replaced = '';
  let copied = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === '"') isInString = !isInString;
    else if (!isInString && longNumberAsText(token) !== undefined) {
      replaced += text.slice(copied, index) + replace(token);
      copied = index + token.length;
    }
  }
  return replaced + text.slice(copied);
}
