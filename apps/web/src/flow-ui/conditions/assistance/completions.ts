import { contextAt, FUNCTIONS, itemNamesIn, printKey, printLiteral, type Range, samePath } from '@signalbox/conditions';
import { captionOf, type Readable } from '../values/readables.ts';
import { FORMULA_OPERATORS, INFIX_OPERATORS, markerCheck, NOT_HELP } from './vocabulary.ts';

export interface Completion {
  kind: 'value' | 'marker' | 'option' | 'function' | 'operator';
  text: string;
  detail?: string;
  help?: string;
}

const OPERATORS = [...INFIX_OPERATORS, ...FORMULA_OPERATORS].map(
  ([text, help]): Completion => ({ kind: 'operator', text, help }),
);

const BUILT_IN: Completion[] = [
  ...Object.entries(FUNCTIONS).map(
    ([text, { signature, description }]): Completion => ({
      kind: 'function',
      text,
      detail: signature,
      help: description,
    }),
  ),
  { kind: 'operator', text: 'not', help: NOT_HELP },
  ...['true', 'false', 'null'].map((text): Completion => ({ kind: 'option', text })),
];

/** What can stand at the cursor, best first, and the characters that it replaces. The field filters by what is typed. */
export function completionsAt(
  source: string,
  cursor: number,
  readables: Readable[],
): { range: Range; items: Completion[] } {
  const { expects, range, against } = contextAt(source, cursor);
  if (expects === 'name') return { range, items: [] };
  if (expects === 'operator') return { range, items: OPERATORS };
  const compared = against && readables.find(({ path }) => samePath(path, against));
  const likely = compared ? literalsFor(compared, /^\s*(not\s+)?in\b/.test(source.slice(range.end))) : [];
  const checks = against ? [] : markerChecks(readables);
  if (expects === 'text') return { range, items: [...likely, ...checks] };
  const values = readables.map(
    (it): Completion => ({ kind: 'value', text: it.text, detail: captionOf(it), help: it.description }),
  );
  return { range, items: [...likely, ...itemsIn(source, readables), ...values, ...checks, ...BUILT_IN] };
}

/** The names that its `for`s give, each with the fields that are known of its list's items. */
function itemsIn(source: string, readables: Readable[]): Completion[] {
  return [...itemNamesIn(source)].flatMap(([name, list]): Completion[] => {
    const item = list && { root: list.root, keys: [...list.keys, 0] };
    const fields = readables.flatMap((it): Completion[] => {
      const depth = item?.keys.length ?? 0;
      const isInside =
        item && it.path.keys.length > depth && samePath({ ...it.path, keys: it.path.keys.slice(0, depth) }, item);
      return isInside
        ? [
            {
              kind: 'value',
              text: name + it.path.keys.slice(depth).map(printKey).join(''),
              detail: captionOf(it),
              help: it.description,
            },
          ]
        : [];
    });
    return [{ kind: 'value', text: name, detail: 'each item' }, ...fields];
  });
}

/** A reply holds its marker among other words, so markers are offered only before `in`. */
function literalsFor({ options = [], likely = [], markers = [], source }: Readable, beforeIn: boolean): Completion[] {
  return [
    ...[...options, ...likely].map(
      (option): Completion => ({ kind: 'option', text: printLiteral(option), detail: source }),
    ),
    ...(beforeIn ? markers : []).map(
      (marker): Completion => ({ kind: 'marker', text: printLiteral(marker), detail: source }),
    ),
  ];
}

/** `previous` repeats the markers of a key, and the key still means the same when the connection is moved. */
function markerChecks(readables: Readable[]): Completion[] {
  return readables
    .filter(({ path }) => path.root === 'stm')
    .flatMap((it) =>
      (it.markers ?? []).map((marker): Completion => ({ kind: 'marker', text: markerCheck(marker, it) })),
    );
}
