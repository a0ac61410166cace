import { type Placeholder, placeholdersOf } from '@signalbox/conditions';
import { type SqlToken, sqlTokensOf } from './sql-tokens.ts';

export const POSTGRES_TOOL = 'postgres';

export interface SqlTemplate {
  /** With `$1`, `$2` and so on for its placeholders. */
  sql: string;
  slots: { source: string; isAloneInList: boolean }[];
}

/** No SQL holds this, and to the tokens it is a sign. */
const MARK = '\0';

/**
 * Makes a parameter of each placeholder, numbered on from those that are `given`. Where one can't be a parameter, it gives the
 * reason. No value is looked at, so none can change the statement.
 */
export function sqlTemplateOf(written: string, given: number): SqlTemplate | string {
  const placeholders = placeholdersOf(written);
  if (placeholders.length === 0) return { sql: written, slots: [] };
  if (written.includes(MARK)) return 'The SQL holds a NUL character.';
  const between = (at: number): string => written.slice(placeholders[at - 1]?.end, placeholders[at]?.start);
  const outline = [...placeholders.keys(), placeholders.length].map(between).join(MARK);
  const tokens = sqlTokensOf(outline);
  const lacking = tokens.find(({ kind, source }) => kind === 'parameter' && Number(source.slice(1)) > given);
  if (lacking) return `The SQL has ${lacking.source}, and parameters has no value for it.`;

  const template: SqlTemplate = { sql: '', slots: [] };
  const code: SqlToken[] = [];
  let [copied, seen] = [0, 0];
  for (const [at, token] of tokens.entries()) {
    const marks = token.source.split(MARK).length - 1;
    if (marks > 0) {
      const { source } = placeholders[seen] as Placeholder;
      seen += marks;
      template.sql += outline.slice(copied, token.start);
      copied = token.start + token.source.length;
      if (token.kind === 'comment') {
        template.sql += token.source.replaceAll(MARK, '…');
        continue;
      }
      const before = code.slice(-2).map((one) => one.source.toLowerCase());
      const isJoined = /[\w$.]/.test(`${outline[token.start - 1] ?? ''}${outline[copied] ?? ''}`);
      const fault = faultAt(token, before.join(' '), isJoined);
      if (fault) return `${source} ${fault}`;
      template.slots.push({ source, isAloneInList: before.join('') === 'in(' && tokens[at + 1]?.source === ')' });
      template.sql += `$${given + template.slots.length}`;
    }
    if (token.kind !== 'comment') code.push(token);
  }
  template.sql += outline.slice(copied);
  return template;
}

function faultAt({ kind, source }: SqlToken, before: string, isJoined: boolean): string | undefined {
  if (kind === 'text' && source !== `'${MARK}'`) {
    return "is inside quotes with other text. Join it on, as in '%' || {{value}} || '%'.";
  }
  if (/\b(interval|date|time|timestamp|timestamptz)$/.test(before) && kind === 'text') {
    return 'follows the name of a type. Write it as {{value}}::interval, or the like.';
  }
  // Postgres would sort by the parameter as a constant, and so not at all.
  const isNoValue =
    kind === 'name' || isJoined || /^$|^(order|group|partition) by$|\b(join|into|update|table)$/.test(before);
  return isNoValue ? 'stands where a name or a piece of SQL goes, and only a value can be inserted.' : undefined;
}
