import { placeholdersOf } from '../templates/placeholders.ts';
import type { Fault, TextFix } from './fault.ts';
import { HYPHENATED_NAME, isRoot, matchAt, NAME, NO_KEYS, printPath, resolvePath, scanPath } from './path.ts';
import { quote } from './quoted.ts';
import type { Token } from './tokens.ts';

type Typo = Pick<Fault, 'message' | 'fixes'>;

/** How other languages, and word processors, spell what we spell otherwise. */
const SPELLINGS = new Map(
  Object.entries({
    '&&': 'and',
    '&': 'and',
    '||': 'or',
    '|': 'or',
    '!': 'not',
    '=': '==',
    '===': '==',
    '!==': '!=',
    '<>': '!=',
    '≠': '!=',
    '=<': '<=',
    '≤': '<=',
    '=>': '>=',
    '≥': '>=',
    AND: 'and',
    OR: 'or',
    NOT: 'not',
    IN: 'in',
    TRUE: 'true',
    FALSE: 'false',
    NULL: 'null',
  }),
);

/** What the writer of a token that doesn't belong most likely meant, if it is a common typo. */
export function typoAt(tokens: Token[], at: number, source: string): Typo | undefined {
  const token = tokens[at] as Token;
  return (
    respelling(token, source) ??
    brokenPath(token, tokens[at - 1]) ??
    hyphenated(tokens, at, source) ??
    questionMark(token) ??
    misquoted(token) ??
    tooLarge(token) ??
    rootless(token)
  );
}

function fix({ start, end }: Token, label: string, text: string): TextFix {
  return { label, range: { start, end }, text };
}

function respelling(token: Token, source: string): Typo | undefined {
  const spelling = SPELLINGS.get(token.source);
  if (!spelling) return undefined;
  const space = (neighbour = ' '): string => (/[\s(]/.test(neighbour) ? '' : ' ');
  const text = space(source[token.start - 1]) + spelling + (/\s/.test(source[token.end] ?? '') ? '' : ' ');
  return {
    message: `Write "${spelling}" in place of "${token.source}".`,
    fixes: [fix(token, `Change to ${spelling}`, text)],
  };
}

function brokenPath(token: Token, before: Token | undefined): Typo | undefined {
  if (before?.kind !== 'path' || before.end !== token.start) return undefined;
  return token.source === '.' ? { message: 'A name must follow the dot.' } : undefined;
}

function questionMark({ source }: Token): Typo | undefined {
  if (source !== '?') return undefined;
  return {
    message: 'There is no "?". Choose with a if check else b, and allow for a missing value with coalesce(a, b).',
  };
}

/** `stm.send-mail` reads as a subtraction, up to the name that means nothing. */
function hyphenated(tokens: Token[], at: number, source: string): Typo | undefined {
  const before = tokens.slice(0, at).findLast(({ kind }) => kind === 'path');
  const whole = before && scanPath(source, before.start, HYPHENATED_NAME);
  if (!whole || whole.end < (tokens[at] as Token).end || !isRoot(whole.head)) return undefined;
  const text = printPath({ root: whole.head, keys: whole.keys });
  return {
    message: `A name with a hyphen goes in brackets: ${text}.`,
    fixes: [{ label: `Change to ${text}`, range: { start: before.start, end: whole.end }, text }],
  };
}

function misquoted(token: Token): Typo | undefined {
  const { kind, source } = token;
  if (kind !== 'invalid') return undefined;
  if (/^['"]/.test(source)) return { message: `This text has no closing ${source[0]}.` };
  if (/^[‘’‚“”„]/.test(source)) {
    const straight = source.length > 1 ? `'${source.slice(1, -1).replaceAll("'", "\\'")}'` : "'";
    return {
      message: 'Text goes in straight quotes, not curly ones.',
      fixes: [fix(token, 'Use straight quotes', straight)],
    };
  }
  if (!source.startsWith('##')) return undefined;
  return { message: 'A marker is text, so it goes in quotes.', fixes: [fix(token, 'Put it in quotes', quote(source))] };
}

function tooLarge({ kind, source }: Token): Typo | undefined {
  const isTooLarge = kind === 'invalid' && /^[-.\d]/.test(source) && Math.abs(Number(source)) === Infinity;
  return isTooLarge ? { message: 'This is too large to be a number.' } : undefined;
}

function rootless(token: Token): Typo | undefined {
  const { kind, source } = token;
  if (kind !== 'invalid') return undefined;
  const [placeholder] = placeholdersOf(source);
  if (placeholder?.path) {
    const path = printPath(resolvePath(placeholder.path, NO_KEYS));
    return { message: `Here ${path} is read with no braces.`, fixes: [fix(token, `Change to ${path}`, path)] };
  }
  if (matchAt(/[\p{L}_$]/uy, source, 0) === undefined) return undefined;
  const fixes = [fix(token, `Change to stm.${source}`, `stm.${source}`)];
  if (matchAt(NAME, source, 0) === source) fixes.push(fix(token, `Change to '${source}'`, quote(source)));
  return {
    message: `"${source}" is not known. A path starts with stm, input or previous, and text goes in quotes.`,
    fixes,
  };
}
