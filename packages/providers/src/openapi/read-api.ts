import { createHash } from 'node:crypto';
import type { Json, JsonObject } from '@signalbox/conditions';
import { UnreadableError } from '@signalbox/graph';
import { Definer, placeOf } from './define.ts';
import { ApiDocument, listIn, objectIn, proseIn, textIn, Unusable } from './document.ts';
import type { Operation } from './operation.ts';
import { fromSwagger, swaggerServers } from './swagger.ts';

export interface ListedOperation {
  name: string;
  method: string;
  path: string;
  title: string;
  tags: string[];
  deprecated: boolean;
  /** Where it has a server of its own. */
  server?: string;
  /** Why it can't be imported. */
  problem?: string;
}

export interface Api {
  title: string;
  /** With each variable at its default. */
  servers: string[];
  /** How the document says to sign in, in words. */
  signIns: string[];
  operations: ListedOperation[];
  /** Nothing for one that isn't there, or has a problem. */
  define(name: string): Operation | undefined;
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete', 'head'];
const OTHER_METHODS = ['options', 'trace', 'query'];
const NAME_LENGTH = 100;

/** Throws an `UnreadableError`. `from` is the document's own URL, which a server's may be relative to. */
export function readApi(text: string, from?: string): Api {
  const document = new ApiDocument(text);
  const { root } = document;
  const schemes = Object.values(objectIn(objectIn(root.components).securitySchemes ?? root.securityDefinitions)).map(
    objectIn,
  );
  const definer = new Definer(document, schemes);
  const servers = serversOf(document.isSwagger ? swaggerServers(root) : (root.servers ?? [{ url: '/' }]), from);
  const definitions = new Map<string, () => Operation>();
  const operations: ListedOperation[] = [];

  const add = (path: string, method: string, given: JsonObject, item: JsonObject): void => {
    const title = proseIn(given.summary, 100) || `${method} ${path}`;
    const [server] = serversOf(given.servers ?? item.servers, from).filter(
      (_, __, own) => !own.some((one) => servers.includes(one)),
    );
    const tags = listIn(given.tags).map(textIn);
    const listed = {
      name: nameOf(given, method, path),
      method,
      path,
      title,
      tags,
      deprecated: given.deprecated === true,
      server,
    };
    operations.push(listed);
    noting(listed, () => {
      if (!METHODS.includes(method.toLowerCase())) throw new Unusable(`The method ${method} isn't supported.`);
      // An operation's own parameter replaces the path's of the same name.
      const all = [...listIn(item.parameters), ...listIn(given.parameters)].map((one) => document.resolved(one));
      const parameters = [...new Map(all.map((one) => [placeOf(one), one])).values()];
      const operation = document.isSwagger ? fromSwagger(document, given, parameters) : { ...given, parameters };
      const request = definer.request(method, path, operation);
      definitions.set(`${method} ${path}`, () => ({
        name: listed.name,
        title,
        description: descriptionOf(given) || title,
        method,
        path,
        server,
        ...request,
        ...definer.reply(method, operation),
      }));
    });
  };

  for (const [path, given] of Object.entries(objectIn(root.paths))) {
    if (path.startsWith('x-')) continue;
    const unread: ListedOperation = {
      name: nameOf({}, '', path),
      method: '',
      path,
      title: path,
      tags: [],
      deprecated: false,
    };
    const item = noting(unread, () => document.resolved(given));
    if (!item) operations.push(unread);
    for (const [key, operation] of Object.entries(item ?? {})) {
      if ([...METHODS, ...OTHER_METHODS].includes(key.toLowerCase()))
        add(path, key.toUpperCase(), objectIn(operation), item ?? {});
    }
  }
  if (operations.length === 0) throw new UnreadableError('The document has no operations under "paths".');
  makeDistinct(operations);
  const byName = new Map(operations.map((one) => [one.name, `${one.method} ${one.path}`]));
  return {
    title: proseIn(objectIn(root.info).title, 90),
    servers,
    signIns: [...new Set(schemes.map(signInOf))].filter(Boolean),
    operations,
    define: (name) => definitions.get(byName.get(name) ?? '')?.(),
  };
}

function noting<Result>(listed: ListedOperation, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Unusable)) throw thrown;
    listed.problem = thrown.message;
    return undefined;
  }
}

/** Some documents put all that they have to say in the summary, which a title cuts short. */
function descriptionOf({ summary, description }: JsonObject): string {
  const [first, second] = [proseIn(summary, 700), proseIn(description, 700)];
  if (second.startsWith(first)) return second;
  return second ? `${first}${/[.!?…]$/.test(first) ? '' : '.'} ${second}` : first;
}

function nameOf({ operationId }: JsonObject, method: string, path: string): string {
  const legal = (text: string): string => (text.match(/[\p{L}\p{N}_-]+/gu) ?? []).join('_');
  return [...(legal(textIn(operationId)) || legal(`${method.toLowerCase()} ${path}`) || '_')]
    .slice(0, NAME_LENGTH)
    .join('');
}

/** Where names clash, none keeps the bare one: a document in another order must not give a flow another operation. */
function makeDistinct(operations: ListedOperation[]): void {
  const counts = new Map<string, number>();
  for (const { name } of operations) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const one of operations.filter(({ name }) => counts.get(name) !== 1)) {
    one.name += `_${createHash('sha256').update(`${one.method} ${one.path}`).digest('hex').slice(0, 6)}`;
  }
}

function serversOf(servers: Json | undefined, from: string | undefined): string[] {
  const urls = listIn(servers)
    .map(objectIn)
    .flatMap(({ url, variables }) => {
      const filled = textIn(url).replace(
        /\{([^{}]+)\}/g,
        (whole, name: string) => textIn(objectIn(objectIn(variables)[name]).default) || whole,
      );
      const whole = /^https?:\/\//i.test(filled)
        ? filled
        : from && !/^[a-z]+:/i.test(filled) && URL.parse(filled, from)?.href.replace(/\?.*/, '');
      return whole ? whole.replace(/\/$/, '') : [];
    });
  return [...new Set(urls)];
}

function signInOf({ type, scheme, name, in: where }: JsonObject): string {
  if (type === 'apiKey')
    return `a key in the ${where === 'query' ? 'query parameter' : textIn(where)} ${proseIn(name, 60)}`;
  if (type === 'oauth2' || type === 'openIdConnect') return 'OAuth';
  if (type === 'basic' || /^basic$/i.test(textIn(scheme))) return 'a user and password';
  return /^bearer$/i.test(textIn(scheme)) ? 'a bearer token' : '';
}
