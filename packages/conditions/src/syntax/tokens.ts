import { CHECK_LIMITS } from '../limits.ts';
import type { Json } from '../values.ts';
import { isRoot, matchAt, NAME, type Path, type PathKey, scanKeys, scanPath } from './path.ts';
import { scanQuoted } from './quoted.ts';
import type { Range } from './tree.ts';

type Lexeme =
  | { kind: 'text' | 'number' | 'constant'; value: Json }
  | { kind: 'path'; path: Path }
  | { kind: 'variable'; name: string; keys: PathKey[] }
  /** The `.name` after a bracket, and the keys that follow it. */
  | { kind: 'member'; keys: PathKey[] }
  | { kind: PlainKind };

type PlainKind = 'function' | 'keyword' | 'operator' | 'punctuation' | 'invalid';

export type Token = Range & { source: string } & Lexeme;

const CONSTANTS = new Map<string, Json>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);

const NUMBER = /(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?(?![\p{L}\p{N}_.])/uy;

const PATTERNS: [RegExp, PlainKind][] = [
  [/(?:and|or|not|in|if|else|for)(?![\p{ID_Continue}$])/uy, 'keyword'],
  // Each of these is one token so that it gets one fix.
  [/[=!]==|<>|=[<>]|&&|\|\||\{\{[^{}]*\}\}|##[^#\s]+##|[‘’‚][^‘’‚']*[‘’']|[“”„][^“”„"]*[“”"]/y, 'invalid'],
  [/[=!<>]=|[<>+*/%-]/y, 'operator'],
  [/[()[\]{},:]/y, 'punctuation'],
  [/[a-zA-Z]\w*(?=\s*\()/y, 'function'],
];

/**
 * Every piece of an expression but the spaces. It takes any text, so it serves for highlighting while typing too.
 * It stops at the limit on length, past which nothing parses.
 */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const skipSpace = (from: number): number => from + (matchAt(/\s*/y, source, from)?.length ?? 0);
  for (let start = skipSpace(0); start < Math.min(source.length, CHECK_LIMITS.characters); ) {
    const lexeme = scanLexeme(source, start);
    tokens.push({ ...lexeme, start, source: source.slice(start, lexeme.end) });
    start = skipSpace(lexeme.end);
  }
  return withNames(tokens);
}

/** A name that starts no path is invalid, unless some `for` gives it, or it is an object's key. */
function withNames(tokens: Token[]): Token[] {
  const given = new Set(tokens.flatMap((token, at) => (tokens[at - 1]?.source === 'for' ? token.source : [])));
  return tokens.map((token, at): Token => {
    const { start, end, source } = token;
    const isKey = tokens[at + 1]?.source === ':' && ['{', ','].includes(tokens[at - 1]?.source ?? '');
    if (isKey && matchAt(NAME, source, 0) === source) return { kind: 'text', value: source, start, end, source };
    return token.kind === 'variable' && !given.has(token.name) ? { kind: 'invalid', start, end, source } : token;
  });
}

function scanLexeme(source: string, start: number): Lexeme & { end: number } {
  if (source[start] === "'" || source[start] === '"') {
    const { value, end, closed } = scanQuoted(source, start);
    return closed ? { kind: 'text', value, end } : { kind: 'invalid', end };
  }
  const member = source[start] === '.' && /[)\]}]/.test(source[start - 1] ?? '') && scanKeys(source, start, NAME);
  if (member && member.end > start) return { kind: 'member', ...member };
  const digits = matchAt(NUMBER, source, start);
  if (digits && Number.isFinite(Number(digits))) {
    return { kind: 'number', value: Number(digits), end: start + digits.length };
  }
  if (digits) return { kind: 'invalid', end: start + digits.length };
  for (const [pattern, kind] of PATTERNS) {
    const match = matchAt(pattern, source, start);
    if (match) return { kind, end: start + match.length };
  }
  const scanned = scanPath(source, start, NAME);
  if (!scanned) return { kind: 'invalid', end: start + (matchAt(/./suy, source, start)?.length ?? 1) };
  const { head, keys, end } = scanned;
  if (isRoot(head)) return { kind: 'path', path: { root: head, keys }, end };
  const value = CONSTANTS.get(source.slice(start, end));
  if (value !== undefined) return { kind: 'constant', value, end };
  return /^\d/.test(head) ? { kind: 'invalid', end } : { kind: 'variable', name: head, keys, end };
}
