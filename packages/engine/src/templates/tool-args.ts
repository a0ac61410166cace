import { Failure, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { POSTGRES_TOOL, sqlTemplateOf } from '@signalbox/graph';
import { fillCsv } from './csv-text.ts';
import type { Filler } from './fill.ts';
import { fillHttpArgs, HTTP_TOOL, intoJson, intoMarkup, percentEncoded } from './http-args.ts';

type Fill = (filler: Filler, written: JsonObject) => JsonObject | Failure;

/** The tools that read a language in an argument, where an inserted value has to stay a value. */
const FILLS = new Map<string, Fill>([
  [HTTP_TOOL, fillHttpArgs],
  [POSTGRES_TOOL, fillQuery],
  ['slack', fillSlackMessage],
  ['email', fillEmail],
  ['write_file', fillFile],
]);

export function fillToolArgs(tool: string, filler: Filler, written: JsonObject): JsonObject | Failure {
  return FILLS.get(tool)?.(filler, written) ?? filler.object(written);
}

function fillQuery(filler: Filler, written: JsonObject): JsonObject | Failure {
  const { sql, ...others } = written;
  // Anything else could hold a placeholder too, and the tool refuses it.
  if (typeof sql !== 'string') return filler.object(written);
  const args = filler.object(others);
  const { parameters = [] } = args;
  const refuse = (why: string): Failure => new Failure(`The query was not sent. ${why}`);
  if (!Array.isArray(parameters)) return refuse('Its parameters must be a list.');
  const template = sqlTemplateOf(sql, parameters.length);
  if (typeof template === 'string') return refuse(template);
  const values = template.slots.map(({ source }) => filler.value(source));
  const list = template.slots.find(({ isAloneInList }, at) => isAloneInList && Array.isArray(values[at]));
  if (list) return refuse(`${list.source} is a list, which IN takes for one value. Write = ANY(${list.source}).`);
  return { ...args, sql: template.sql, ...(values.length > 0 && { parameters: [...parameters, ...values] }) };
}

export function escapeForSlack(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The tool escapes all of a text, unless its author has typed mentions or links. Then only the values are escaped, here. */
function fillSlackMessage(filler: Filler, { markup: _ours, ...written }: JsonObject): JsonObject | Failure {
  const { text, ...others } = written;
  if (typeof text !== 'string' || !/<[^\s<>][^<>]*>/.test(filler.outline(text, '_'))) return filler.object(written);
  let refusal: Failure | undefined;
  const insert = (value: Json, before: string): string => {
    const escaped = escapeForSlack(textOf(value));
    if (before.endsWith('<') && !/^(https?:\/\/|mailto:)/i.test(escaped)) {
      refusal = new Failure('A value that opens a Slack link must be a web or mailto: address, so nothing was posted.');
    }
    // Within a web address it is escaped as in any URL. `_` stands for a value that began the address.
    if (/<(https?:\/\/|_(?=[/?#]))[^>|]*$/i.test(before)) return percentEncoded(textOf(value));
    // Before the bar is where a link leads, and a value may not begin its label.
    return /<[^>|]*$/.test(before) ? escaped.replaceAll('|', '%7C') : escaped;
  };
  const filled = filler.escaped(text, insert);
  return refusal ?? { ...filler.object(others), text: filled, markup: true };
}

function fillEmail(filler: Filler, written: JsonObject): JsonObject {
  const fill = (key: string, member: Json): Json => {
    if (typeof member === 'string' && key === 'html' && !filler.isLonePlaceholder(member))
      return filler.escaped(member, intoMarkup);
    return ['to', 'cc', 'bcc', 'replyTo'].includes(key) ? fillAddresses(filler, member) : filler.data(member);
  };
  return Object.fromEntries(Object.entries(written).map(([key, member]) => [key, fill(key, member)]));
}

/** In `{{name}} <{{address}}>`, neither value can bring in another address. */
function fillAddresses(filler: Filler, written: Json): Json {
  if (Array.isArray(written)) return written.map((one) => fillAddresses(filler, one));
  if (typeof written !== 'string' || filler.isLonePlaceholder(written)) return filler.data(written);
  const outline = filler.outline(written, '_');
  return filler.escaped(written, (value, before) => {
    const isName = /^[^,;<>]*</.test(outline.slice(before.length));
    if (isName) return textOf(value).replace(/[",;:<>@()\\\s]+/g, ' ');
    return /<[^>]*$/.test(before) ? textOf(value).replace(/[<>"]/g, ' ') : textOf(value);
  });
}

/** The file's name says what language its text is in. */
function fillFile(filler: Filler, written: JsonObject): JsonObject {
  const { text, ...others } = written;
  if (typeof text !== 'string' || filler.isLonePlaceholder(text)) return filler.object(written);
  const args = filler.object(others);
  const [, extension = ''] = /\.(\w+)\s*$/.exec(textOf(args.name ?? '').toLowerCase()) ?? [];
  if (extension === 'csv' || extension === 'tsv') {
    const separator = textOf(args.separator ?? '').replace(/^(\\t|tab)$/, '\t') || (extension === 'tsv' ? '\t' : ',');
    return { ...args, text: fillCsv(filler, text, separator) };
  }
  const insert = extension === 'json' ? intoJson : /^(x?html?|xml|svg)$/.test(extension) ? intoMarkup : undefined;
  return { ...args, text: insert ? filler.escaped(text, insert) : filler.data(text) };
}
