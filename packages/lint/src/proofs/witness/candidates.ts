import { formOf, type Json } from '@signalbox/conditions';
import RandExp from 'randexp';
import { type Bound, boundOf, numberWithin } from '../values/bounds.ts';
import { type Claim, type Fact, isBound, type Transform } from '../values/facts.ts';

export const SAMPLES = { text: 'Example', number: 1, boolean: true, list: [], object: {} } satisfies Record<
  string,
  Json
>;

/** No witness is worth a longer text or list than this. */
const LONGEST = 10_000;

/** Numbers that may bear the claims out, plainest first. `rival` is a value that this one is compared with. */
export function numbersFor(claims: Claim[], rival: Json | undefined): number[] {
  const bounds = boundsOf(claims, undefined);
  if (typeof rival !== 'number') return [numberWithin(bounds, SAMPLES.number)];
  const beside = (side: Bound['side']): number =>
    numberWithin([...bounds, { side, value: rival, inclusive: false }], rival);
  return [rival, beside('lower'), beside('upper')];
}

export function textsFor(claims: Claim[], rival: Json | undefined): string[] {
  const texts = (test: Fact['test']): string[] =>
    (constantsOf(claims, test) as string[]).sort((a, b) => b.length - a.length);
  const [[start = ''], [end = '']] = [texts('startsWith'), texts('endsWith')];
  const wanted = [...new Set([...texts('has'), ...texts('matches').map(textMatching)])];
  const parts = wanted.filter(
    (part) => ![start, end, ...wanted.filter((other) => other !== part)].some((other) => other.includes(part)),
  );
  const built = (separator: string, ...more: string[]): string =>
    [start, ...more, ...parts, end].filter(Boolean).join(separator);
  const edges = [
    ...boundsOf(claims, undefined).map(({ value }) => String(value)),
    ...(typeof rival === 'string' ? [rival] : []),
  ];
  const plain = [
    ...texts('is'),
    ...(texts('numeric').length > 0 ? [String(numberWithin(boundsOf(claims, 'number'), SAMPLES.number))] : []),
    built(' ') || SAMPLES.text,
    built(''),
    built(' ', '~'),
    `${built(' ')} ~`,
    ...texts('partOf'),
    ...edges.flatMap((edge) => [edge, ...neighboursOf(edge), `${edge} ~`]),
    ...['q', '7', ' ', ''],
  ];
  const length = lengthFor(claims);
  const padded = [built('', '_'.repeat(Math.max(0, length - [...built('')].length))), built('').padEnd(length, '_')];
  return [...plain, ...padded, ...plain.flatMap((text) => [text.toUpperCase(), ` ${text} `])];
}

/** Decimals or times on either side of one. */
function neighboursOf(edge: string): string[] {
  const form = formOf(edge);
  if (form === 'number') return [1, -1, 0.5, -0.5].map((step) => String(Number(edge) + step));
  return form ? [1000, -1000].flatMap((step) => new Date(Date.parse(edge) + step).toJSON() ?? []) : [];
}

/** `placed` holds the items that are read by their index, and `sample` is an item that fits the declaration. */
export function listsFor(claims: Claim[], options: Json[] | undefined, placed: Json[], sample?: Json): Json[][] {
  const denied = claims.flatMap(({ fact, truth }) => (!truth && fact.test === 'hasItem' ? [fact.constant] : []));
  const filler = options?.find((option) => !denied.includes(option)) ?? sample ?? SAMPLES.text;
  const ofKinds = constantsOf(claims, 'hasItemOfKind').map((kind) =>
    kind === typeof filler || kind === 'text' ? filler : SAMPLES[kind as 'text'],
  );
  const wanted = [...placed, ...constantsOf(claims, 'hasItem')];
  const padded = (items: Json[]): Json[] => [
    ...items,
    ...Array<Json>(Math.max(0, lengthFor(claims) - items.length)).fill(filler),
  ];
  return [
    ...(constantsOf(claims, 'is') as Json[][]),
    padded(wanted),
    padded([...wanted, ...ofKinds]),
    [...wanted, filler],
  ];
}

/** The least length that the claims allow. */
export function lengthFor(claims: Claim[]): number {
  const least = boundsOf(claims, 'len').flatMap(({ side, value }) => (side === 'lower' ? [value as number] : []));
  return Math.min(LONGEST, Math.max(0, ...least));
}

export function constantsOf(claims: Claim[], test: Fact['test']): Json[] {
  return claims.flatMap(({ fact, truth }) => (truth && fact.test === test ? [fact.constant] : []));
}

function boundsOf(claims: Claim[], measure: Transform | undefined): Bound[] {
  const measureOf = ({ through }: Fact): Transform | undefined =>
    through.findLast((transform) => transform === 'len' || transform === 'number');
  return claims.filter(({ fact }) => isBound(fact) && measureOf(fact) === measure).map(boundOf);
}

function textMatching(pattern: string): string {
  try {
    const generator = new RandExp(pattern.replace(/^\(\?[a-z]+\)/i, ''));
    generator.randInt = (least) => least;
    return generator.gen();
  } catch {
    // It knows JavaScript's patterns, and RE2 has forms of its own.
    return SAMPLES.text;
  }
}
