import { type Json, type JsonObject, quote } from '@signalbox/conditions';
import { z } from 'zod';
import { optionalText, selector, text } from '../dsl.ts';
import { addRecovery, retries } from '../failures.ts';
import { ONWARD } from '../graph.ts';
import type { Converter, NodeContext } from '../node-context.ts';
import { holdsRemovedSecret } from '../secrets.ts';
import { hasReferences, piecesOf, template, templateOf, textSlot } from '../texts.ts';
import { CannotConvert, orNull, slot, stm } from '../values.ts';

const partSchema = z.object({ key: optionalText, type: optionalText, value: optionalText, file: selector });
type Part = z.infer<typeof partSchema>;

const httpSchema = z.object({
  method: text.default('get').transform((method) => method.toUpperCase()),
  url: optionalText,
  headers: optionalText,
  params: optionalText,
  authorization: z
    .object({ type: optionalText, config: z.object({ type: optionalText, header: optionalText }).prefault({}) })
    .prefault({}),
  // Early versions kept the body as one text.
  body: z.object({ type: text.default('none'), data: z.union([z.array(partSchema), text]).default([]) }).prefault({}),
  timeout: z.object({ read: z.number().positive().optional() }).catch({}),
  ssl_verify: z.boolean().default(true),
});
type Http = z.infer<typeof httpSchema>;

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'];
const LONGEST_TIMEOUT = 300;
const CONTENT_TYPES = new Map([
  ['json', 'application/json'],
  ['raw-text', 'text/plain'],
  ['x-www-form-urlencoded', 'application/x-www-form-urlencoded'],
  ['form-data', 'multipart/form-data'],
]);

type Pair = [name: string, value: string];

export const httpRequest: Converter = (node) => {
  const { id } = node;
  const converted = node.becomes({ type: 'action', tool: 'http', args: requestOf(node.settings(httpSchema), node) });
  const [status, body, headers] = [stm(id, 'status'), stm(id, 'body'), stm(id, 'headers')];
  const read = node.app.variables.namesReadFrom(node.source.id);
  if (read.includes('body')) node.differs('A reply of JSON is given as compact text, whatever spaces the server sent.');
  if (read.includes('files')) node.differs('Its files are the reply, if that is not text.');
  // With neither of these, Dify takes an error's status as it takes any other.
  if (!node.source.data.error_strategy && !retries(node)) {
    const errorStatus = stm(id, 'errorStatus');
    // With no reply at all, this reads the failure, and fails in turn.
    const reply = {
      status: slot(`${errorStatus} if exists(${errorStatus}) else number(${status})`),
      body: slot(`coalesce(${stm(id, 'errorBody')}, '')`),
      ...(read.includes('headers') && { headers: {} }),
    };
    converted.exits.push({ handle: ONWARD, from: addRecovery(node, 'error status', { [id]: reply }) });
  }
  const isFile = `exists(${body}.id) and exists(${body}.name) and exists(${body}.type) and exists(${body}.size)`;
  return {
    ...converted,
    outputs: {
      status_code: { formula: status, type: 'number' },
      body: { formula: `text(coalesce(${body}, ''))`, type: 'string' },
      headers: { formula: headers, type: 'object' },
      files: { formula: `([${body}] if ${isFile} else [])`, type: 'array[file]' },
    },
    resultOf: ({ status_code = 0, body = '', headers = {} }) => ({ status: status_code, body, headers }),
  };
};

function requestOf(http: Http, node: NodeContext): JsonObject {
  if (!METHODS.includes(http.method)) throw new CannotConvert(`The HTTP tool has no method ${http.method}.`);
  if (!http.ssl_verify) node.differs("The server's certificate is checked, which the app had turned off.");
  const [, address = '', ownQuery = ''] = /^([^?]*)\??(.*)$/s.exec(http.url.trim()) ?? [];
  const [headers, params] = [pairsOf(http.headers), pairsOf(http.params)];
  const queryParts = ownQuery.split('&').filter(Boolean);
  const signIn = authorizationOf(http) ?? takeSecret(headers, params, queryParts, node);
  const auth =
    signIn &&
    `dify-${
      /^\w+$/.test(node.id)
        ? node.id
        : node.source.id
            .toLowerCase()
            .replace(/[^a-z\d]/g, '')
            .slice(0, 32)
    }`;
  if (signIn) node.leaves(`It signs in with ${signIn}. Store that on the Tools page as the credential ${auth}.`);
  if (hasReferences(address.slice(1))) node.differs('A value inside its address is escaped, so it can hold no / or ?.');
  const body = bodyOf(http.body, node);
  const contentType = CONTENT_TYPES.get(http.body.type);
  const own = headers.filter(([name]) => http.body.type !== 'form-data' || !/^content-type$/i.test(name));
  if (contentType && !own.some(([name]) => /^content-type$/i.test(name))) own.push(['Content-Type', contentType]);
  return {
    method: http.method,
    url: template([address, queryParts.join('&')].filter(Boolean).join('?'), node),
    ...(params.length > 0 && { query: fieldsOf(params, node) }),
    ...(own.length > 0 && { headers: fieldsOf([...new Map(own)], node) }),
    ...(body !== undefined && { body }),
    ...(auth && { auth }),
    timeout: Math.min(http.timeout.read ?? LONGEST_TIMEOUT, LONGEST_TIMEOUT),
  };
}

function pairsOf(lines: string): Pair[] {
  return lines.split(/\r\n?|\n/).flatMap((line): Pair[] => {
    const [name = '', value = ''] = line.split(/:(.*)/s).map((part) => part.trim());
    return name ? [[name, value]] : [];
  });
}

/** A name that comes again makes a list. */
function fieldsOf(pairs: Pair[], node: NodeContext): JsonObject {
  const fields = new Map<string, string[]>();
  for (const [name, value] of pairs) {
    if (hasReferences(name)) throw new CannotConvert('The name of a header or a field of its request is a variable.');
    fields.set(name, [...(fields.get(name) ?? []), template(value, node)]);
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : String(values)]));
}

function authorizationOf({ authorization: { type, config } }: Http): string | undefined {
  if (type !== 'api-key') return undefined;
  if (config.type === 'custom') return `a key in the header ${config.header || 'Authorization'}`;
  return config.type === 'basic' ? 'a user and a password' : 'a bearer token';
}

/** Takes out the first secret that a credential can carry, and says what it is. */
function takeSecret(headers: Pair[], params: Pair[], queryParts: string[], node: NodeContext): string | undefined {
  const { variables } = node.app;
  const isSecret = (text: string): boolean =>
    holdsRemovedSecret(text) || variables.selectorsIn(text).some((each) => variables.isSecret(each));
  const take = <Item>(list: Item[]): Item | undefined => {
    const at = list.findIndex((item) => isSecret(String(item)));
    return at < 0 ? undefined : list.splice(at, 1)[0];
  };
  const header = take(headers);
  if (header)
    return /^authorization,bearer /i.test(String(header)) ? 'a bearer token' : `a key in the header ${header[0]}`;
  const name = take(params)?.[0] ?? take(queryParts)?.split('=')[0];
  return name && `the query key ${name}`;
}

function bodyOf({ type, data }: Http['body'], node: NodeContext): Json | undefined {
  const isForm = type === 'form-data' || type === 'x-www-form-urlencoded';
  const part = (key: string, value: string): Part => ({ key, value, type: 'text', file: [] });
  const parts = Array.isArray(data) ? data : isForm ? pairsOf(data).map((pair) => part(...pair)) : [part('', data)];
  const [first] = parts;
  if (!first || type === 'none') return undefined;
  if (type === 'binary') return slot(node.read(first.file).formula);
  if (type === 'json') return jsonBodyOf(first.value, node);
  if (!isForm) return template(first.value, node);
  const named = parts.filter(({ key }) => key !== '');
  const texts = new Map(named.filter((each) => each.type !== 'file').map(({ key, value }) => [key, value]));
  const files = named
    .filter((each) => each.type === 'file')
    .map(({ key, file }) => [key, slot(orNull(node.read(file)))]);
  return { ...fieldsOf([...texts], node), ...Object.fromEntries(files) };
}

const STARTS_AS_JSON = quote(String.raw`^\s*([\[{"]|(-?\d+(\.\d+)?|true|false|null)\s*$)`);

/** Dify pastes text into the JSON, and then mends it. Outside quotes, a text that is JSON is meant as that JSON. */
function jsonBodyOf(body: string, node: NodeContext): string {
  const pieces = piecesOf(body.trim(), node);
  node.differs('Values are escaped for where they land in its JSON, and JSON that is faulty is not mended.');
  let isInQuotes = false;
  const placed = pieces.map((piece) => {
    if (typeof piece !== 'string') return { ...piece, isInQuotes };
    if (piece.replace(/\\./gs, '').split('"').length % 2 === 0) isInQuotes = !isInQuotes;
    return piece;
  });
  return templateOf(placed, (value) => {
    const { formula, type } = value;
    if (value.isInQuotes || (pieces.length === 1 && type === 'string')) return textSlot(value, node);
    if (type !== 'string') return slot(orNull(value));
    const text = value.none ? `coalesce(${formula}, '')` : formula;
    return slot(`json(${text}) if matches(${text}, ${STARTS_AS_JSON}) else ${text}`);
  });
}
