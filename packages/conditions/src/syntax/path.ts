import { quote, scanQuoted } from './quoted.ts';

export const ROOTS = ['stm', 'input', 'previous', 'request', 'env'] as const;
export type Root = (typeof ROOTS)[number];

/** In a placeholder, a key that the flow itself writes by one of these names comes first. */
export const YIELDING_ROOTS: readonly string[] = ['request', 'env'] satisfies Root[];

/** The scratchpad keys of a flow. Only those in `YIELDING_ROOTS` are asked for. */
export type OwnKeys = { has(key: string): boolean };
export const NO_KEYS: OwnKeys = new Set();

/** A name in an object, or a position in a list. */
export type PathKey = string | number;

export interface Path {
  root: Root;
  keys: PathKey[];
  /** A placeholder wrote it as `request…` or `env…`, with no `stm`. What that means depends on the flow: see `resolvePath`. */
  orRoot?: true;
}

/** A path as written, whose first name may or may not be a root. */
export interface ScannedPath {
  head: string;
  keys: PathKey[];
  end: number;
}

export const NAME = /[\p{ID_Continue}$]+/uy;
/** Where a path stands alone, a hyphen can't be taken for a minus, so ids such as `send-mail` need no brackets. */
export const HYPHENATED_NAME = /[\p{ID_Continue}$-]+/uy;

export function matchAt(pattern: RegExp, source: string, start: number): string | undefined {
  pattern.lastIndex = start;
  return pattern.exec(source)?.[0];
}

export function isRoot(name: string): name is Root {
  return ROOTS.includes(name as Root);
}

export function scanPath(source: string, start: number, name: RegExp): ScannedPath | undefined {
  const head = matchAt(name, source, start);
  return head === undefined ? undefined : { head, ...scanKeys(source, start + head.length, name) };
}

export function scanKeys(source: string, start: number, name: RegExp): Omit<ScannedPath, 'head'> {
  const keys: PathKey[] = [];
  let end = start;
  for (let next = scanKey(source, end, name); next; next = scanKey(source, end, name)) {
    keys.push(next.key);
    end = next.end;
  }
  return { keys, end };
}

function scanKey(source: string, start: number, name: RegExp): { key: PathKey; end: number } | undefined {
  if (source[start] === '.') {
    const key = matchAt(name, source, start + 1);
    return key === undefined ? undefined : { key, end: start + 1 + key.length };
  }
  const opening = matchAt(/\[\s*(?=['"\d])/y, source, start);
  if (!opening) return undefined;
  const inside = start + opening.length;
  const digits = matchAt(/\d{1,15}/y, source, inside);
  const { value, end } = digits ? { value: Number(digits), end: inside + digits.length } : scanQuoted(source, inside);
  const closing = matchAt(/\s*\]/y, source, end);
  return closing ? { key: value, end: end + closing.length } : undefined;
}

/** The path that `text` is, all of it, as in a rule's field. */
export function parsePath(text: string): Path | undefined {
  const source = text.trim();
  const scanned = scanPath(source, 0, HYPHENATED_NAME);
  if (scanned?.end !== source.length || !isRoot(scanned.head)) return undefined;
  return { root: scanned.head, keys: scanned.keys };
}

export function printPath({ root, keys }: Path): string {
  return root + keys.map(printKey).join('');
}

export function printKey(key: PathKey): string {
  if (typeof key === 'number') return `[${key}]`;
  return matchAt(NAME, key, 0) === key ? `.${key}` : `[${quote(key)}]`;
}

/** `plan` for `stm.plan`, where a template may leave the root out. */
export function printShortPath(path: Path): string {
  const full = printPath(path);
  return full.startsWith('stm.') && !isRoot(String(path.keys[0])) ? full.slice('stm.'.length) : full;
}

/** In a placeholder, `request` or `env` is the flow's own key of that name if it has one, and otherwise that root. */
export function resolvePath(path: Path, ownKeys: OwnKeys): Path {
  const root = path.keys[0] as Root;
  return path.orRoot && !ownKeys.has(root) ? { root, keys: path.keys.slice(1) } : path;
}

/** Whether it reads what a run is given as it starts, which no step writes and which is never a failure. */
export function isFixedAtStart({ root }: Pick<Path, 'root'>): boolean {
  return root !== 'stm' && root !== 'previous';
}

export function samePath(a: Path, b: Path): boolean {
  return a.root === b.root && a.keys.length === b.keys.length && a.keys.every((key, at) => key === b.keys[at]);
}
