export interface SqlToken {
  /** `text` is any kind of string constant, and `name` is one in double quotes. */
  kind: 'word' | 'name' | 'text' | 'parameter' | 'comment' | 'sign';
  source: string;
  start: number;
}

const LETTER = 'A-Za-z_\\x80-\\uffff';
const DOLLAR_QUOTE = new RegExp(`\\$(?:[${LETTER}][${LETTER}\\d]*)?\\$`, 'y');
const SIMPLE: [SqlToken['kind'], RegExp][] = [
  ['comment', /--[^\r\n]*/y],
  ['parameter', /\$\d+/y],
  ['word', new RegExp(`[${LETTER}][${LETTER}\\d$]*`, 'y')],
];
/** Two constants with a line break between them are one, of the first one's kind. */
const GOES_ON = /[ \t\f]*(?:--[^\r\n]*)?[\r\n](?:[ \t\f\v\r\n]|--[^\r\n]*[\r\n])*'/y;

/** Cuts SQL as Postgres does with `standard_conforming_strings` on. What is never closed runs to the end. */
export function sqlTokensOf(sql: string): SqlToken[] {
  const tokens: SqlToken[] = [];
  for (let start = 0; start < sql.length; ) {
    const [kind, end] = tokenAt(sql, start);
    const source = sql.slice(start, end);
    if (!/^[ \t\f\v\r\n]$/.test(source)) tokens.push({ kind, source, start });
    start = end;
  }
  return tokens;
}

function tokenAt(sql: string, at: number): [SqlToken['kind'], number] {
  const two = sql.slice(at, at + 2);
  if (two === '/*') return ['comment', endOfComment(sql, at)];
  if (two === "e'" || two === "E'") return ['text', endOfQuoted(sql, at + 1, true)];
  if (sql[at] === "'") return ['text', endOfQuoted(sql, at)];
  if (sql[at] === '"') return ['name', endOfQuoted(sql, at)];
  const tag = matchAt(DOLLAR_QUOTE, sql, at);
  if (tag) {
    const closing = sql.indexOf(tag, at + tag.length);
    return ['text', closing < 0 ? sql.length : closing + tag.length];
  }
  for (const [kind, pattern] of SIMPLE) {
    const source = matchAt(pattern, sql, at);
    if (source) return [kind, at + source.length];
  }
  return ['sign', at + 1];
}

function endOfQuoted(sql: string, opening: number, hasEscapes = false): number {
  for (let at = opening + 1; at < sql.length; at++) {
    if (hasEscapes && sql[at] === '\\') at++;
    else if (sql[at] === sql[opening]) {
      const more = sql[at + 1] === sql[opening] ? 1 : hasEscapes && matchAt(GOES_ON, sql, at + 1)?.length;
      if (!more) return at + 1;
      at += more;
    }
  }
  return sql.length;
}

function endOfComment(sql: string, opening: number): number {
  let depth = 0;
  for (const { 0: mark, index } of sql.slice(opening).matchAll(/\/\*|\*\//g)) {
    depth += mark === '/*' ? 1 : -1;
    if (depth === 0) return opening + index + 2;
  }
  return sql.length;
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}
