import {
  Failure,
  FUNCTIONS,
  printLiteral,
  printPath,
  type Range,
  readPath,
  type Scope,
  showValue,
  type Token,
  tokenize,
} from '@signalbox/conditions';
import { type Readable, typeName } from '../values/readables.ts';
import { FORMULA_OPERATORS, INFIX_OPERATORS, NOT_HELP } from './vocabulary.ts';

/** Plain text, a paragraph a line. */
export function hoverAt(
  source: string,
  offset: number,
  readables: Readable[],
  scope?: Scope,
): { range: Range; lines: string[] } | undefined {
  const token = tokenize(source).find(({ start, end }) => start <= offset && offset < end);
  const lines = token ? linesAbout(token, readables, scope).filter((line): line is string => Boolean(line)) : [];
  return token && lines.length > 0 ? { range: token, lines } : undefined;
}

function linesAbout(token: Token, readables: Readable[], scope: Scope | undefined): (string | undefined)[] {
  if (token.kind === 'path') {
    const readable = readables.find(({ text }) => text === printPath(token.path));
    const value = scope && readPath(scope, token.path);
    const now = value instanceof Failure ? `Its step failed: ${value.error}` : `Now: ${showValue(value)}`;
    return [...(readable ? linesAboutValue(readable) : []), value === undefined ? undefined : now];
  }
  if (token.kind === 'text') {
    const marked = readables.find(({ markers }) => markers?.some((marker) => marker === token.value));
    return [marked && `A marker that ${marked.source} can put in ${marked.text}.`];
  }
  const called = Object.entries(FUNCTIONS).find(([name]) => name === token.source)?.[1];
  if (called) return [called.signature, called.description];
  return [
    token.source === 'not' ? NOT_HELP : (INFIX_OPERATORS.get(token.source) ?? FORMULA_OPERATORS.get(token.source)),
  ];
}

function linesAboutValue(readable: Readable): (string | undefined)[] {
  const { text, source, description, markers = [], options = [] } = readable;
  return [
    `${text}: ${typeName(readable)}, from ${source}`,
    description,
    markers.length > 0 ? `Holds exactly one of ${markers.join(', ')}` : undefined,
    options.length > 0 ? `One of ${options.map(printLiteral).join(', ')}` : undefined,
  ];
}
