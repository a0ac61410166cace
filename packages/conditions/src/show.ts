import { isObject, kindOf } from './kinds.ts';
import { type Path, printPath } from './syntax/path.ts';
import type { Json } from './values.ts';

const SHOWN_CHARACTERS = 60;
const SHOWN_ITEMS = 6;
const SHOWN_LEVELS = 2;

const ROOT_NAMES: Record<Path['root'], string> = {
  stm: 'the scratchpad',
  input: 'the input',
  previous: 'the previous result',
  request: 'the request',
  env: 'env',
};

/** What people call a path: `amount` for `input.amount`. */
export function pathName(path: Path): string {
  if (path.keys.length === 0) return ROOT_NAMES[path.root];
  const full = printPath(path);
  const needsRoot = path.root !== 'stm' && path.root !== 'input';
  return !needsRoot && full[path.root.length] === '.' ? full.slice(path.root.length + 1) : full;
}

/** A value, cut short enough for a sentence. Long text is cut round `focus` or, where that is -1, in its middle. */
export function showValue(value: Json | undefined, focus = 0): string {
  if (value === undefined) return 'missing';
  return typeof value === 'string' ? showText(value, focus) : showLevels(value, SHOWN_LEVELS);
}

function showText(text: string, focus: number): string {
  if (text.length <= SHOWN_CHARACTERS) return JSON.stringify(text);
  const part = (from: number, to?: number): string => text.slice(from, to).replace(/^\p{Cs}|\p{Cs}$/gu, '');
  if (focus < 0) return JSON.stringify(`${part(0, SHOWN_CHARACTERS / 2)}…${part(-SHOWN_CHARACTERS / 2)}`);
  const start = Math.max(0, Math.min(focus - SHOWN_CHARACTERS / 3, text.length - SHOWN_CHARACTERS));
  const end = start + SHOWN_CHARACTERS;
  return JSON.stringify(`${start > 0 ? '…' : ''}${part(start, end)}${end < text.length ? '…' : ''}`);
}

function showLevels(value: Json, levels: number): string {
  const several = <Item>(items: Item[], show: (item: Item) => string): string => {
    const shown = items.slice(0, levels > 0 ? SHOWN_ITEMS : 0).map(show);
    return [...shown, ...(shown.length < items.length ? ['…'] : [])].join(', ');
  };
  if (Array.isArray(value)) return `[${several(value, (item) => showLevels(item, levels - 1))}]`;
  if (!isObject(value)) return typeof value === 'string' ? showText(value, 0) : String(value);
  return `{${several(Object.keys(value), (key) => `${showText(key, 0)}: ${showLevels(value[key] ?? null, levels - 1)}`)}}`;
}

export function showWithKind(value: Json): string {
  return value === null || typeof value === 'boolean' ? String(value) : `the ${kindOf(value)} ${showValue(value)}`;
}

/** As `showValue`, with a number's thousands set apart. */
export function showAmount(value: Json | undefined, focus = 0): string {
  const shown = showValue(value, focus);
  return typeof value === 'number' ? shown.replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ',') : shown;
}
