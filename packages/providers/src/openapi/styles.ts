import { isObject, type Json, textOf } from '@signalbox/conditions';
import type { Style } from './operation.ts';

type Escape = (text: string) => string;

const DELIMITERS: Record<string, string> = { spaceDelimited: '%20', pipeDelimited: '%7C', tabDelimited: '%09' };

/** encodeURIComponent throws on half of a surrogate pair. */
const escaped: Escape = (text) => encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));

/** What would end the value or the query is still escaped, so that a value can't add a parameter. */
const reservedKept: Escape = (text) =>
  escaped(text)
    .replace(/%(3A|2F|3F|40|24|2C|3D)/g, decodeURIComponent)
    .replace(/%25(?=[\dA-F]{2})/gi, '%');

/** A value in a path or a header. */
export function inPlace(name: string, value: Json, { style, explode }: Style, write: Escape = escaped): string {
  if (style === 'json') return write(JSON.stringify(value));
  if (style === 'matrix') {
    const pairs = asPairs(name, value, { style: 'form', explode });
    return pairs.map((pair) => `;${pair.replace(/=$/, '')}`).join('');
  }
  const parts = partsOf(value, explode, write);
  if (style === 'label') return `.${parts.join(explode ? '.' : ',')}`;
  return parts.join(DELIMITERS[style] ?? ',');
}

/** A value as the `name=value` pairs of a query, a form or a cookie. */
export function asPairs(name: string, value: Json, { style, explode, allowReserved }: Style): string[] {
  const write = allowReserved ? reservedKept : escaped;
  if (style === 'json') return [`${escaped(name)}=${write(JSON.stringify(value))}`];
  if (style === 'deepObject') return inBrackets(name, value, write);
  if (explode && isObject(value)) {
    const members = Object.entries(value).filter(([, member]) => member !== null);
    return members.flatMap(([key, member]) => [member].flat().map((item) => `${escaped(key)}=${write(textOf(item))}`));
  }
  const parts = partsOf(value, false, write);
  if (parts.length === 0) return [];
  return (explode ? parts : [parts.join(DELIMITERS[style] ?? ',')]).map((part) => `${escaped(name)}=${part}`);
}

/** The specification defines one level. Below that, this is what Stripe and Rails read. */
function inBrackets(name: string, value: Json, write: Escape): string[] {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${escaped(name)}=${write(textOf(value))}`];
  return Object.entries(value).flatMap(([key, member]) => inBrackets(`${name}[${key}]`, member, write));
}

function partsOf(value: Json, explode: boolean, write: Escape): string[] {
  if (!isObject(value))
    return [value]
      .flat()
      .filter((item) => item !== null)
      .map((item) => write(textOf(item)));
  const members = Object.entries(value).filter(([, member]) => member !== null);
  return members.flatMap(([key, member]) => {
    const pair = [write(key), write(textOf(member))];
    return explode ? pair.join('=') : pair;
  });
}
