import { isObject, type Json, type JsonObject, parseJson, textOf } from '@signalbox/conditions';
import Link from 'http-link-header';
import { CallProblem } from '../problem.ts';
import { queryOf } from './http-content.ts';
import { keysOf, type Paging, readAt, withValueAt } from './http-paging.ts';
import type { Reply } from './http-reply.ts';

export interface PageRequest {
  method: string;
  url: URL;
  headers: JsonObject;
  /** The body, before it is written out. */
  data?: Json;
}

interface Page {
  asked: PageRequest;
  reply: Reply;
  count: number;
}

/** The request for the page after this one, or nothing at the end. `first` is the request as the step gave it. */
export function nextPage(first: PageRequest, page: Page, paging: Paging): PageRequest | undefined {
  const hasMore = paging.hasMore ? readAt(page.reply.body, paging.hasMore) : undefined;
  if (hasMore === false) return undefined;
  const next = requestAfter(first, page, paging);
  if (next || hasMore !== true) return next;
  throw new CallProblem(
    `The reply says in ${paging.hasMore} that there is more, but has nothing in ${paging.next ?? 'it'} that leads there. Check the paging.`,
  );
}

function requestAfter(first: PageRequest, { asked, reply, count }: Page, paging: Paging): PageRequest | undefined {
  const { by, next: field = '' } = paging;
  const param = paging.param || by;
  if (by === 'link') return following(first, nextLinkOf(reply), reply);
  if (by === 'page' || by === 'offset') {
    const number = numberOf(asked, paging) + (by === 'page' ? 1 : count);
    return count === 0 ? undefined : withParameter(first, param, number);
  }
  const next = readAt(reply.body, field);
  if (next === undefined || next === null || next === '' || next === false) return undefined;
  if (by === 'cursor') return withParameter(first, param, next);
  if (typeof next === 'string') return following(first, next, reply);
  throw new CallProblem(`${field} is not a URL. Name the field that holds one, or page by cursor.`);
}

/** Some servers count pages from 0 and some from 1, and a wrong guess would skip one unseen. */
function numberOf(asked: PageRequest, { by, param: named }: Paging): number {
  const param = named || by;
  const given = parameterOf(asked, param) ?? (by === 'offset' ? 0 : '');
  if (/^\d+$/.test(textOf(given))) return Number(given);
  const where = param.startsWith('body.') ? param : `${param} in the query`;
  throw new CallProblem(`Set ${where} to the number to start from: 0 or 1, as the server counts.`);
}

function nextLinkOf({ headers }: Reply): string | undefined {
  try {
    return Link.parse(Buffer.from(headers.link ?? '', 'latin1').toString()).rel('next')[0]?.uri;
  } catch {
    throw new CallProblem("The reply's Link header can't be read, so it isn't known whether there is more.");
  }
}

/** Any header that a step sets may be a secret, so another server gets none but `Accept`. */
function following(first: PageRequest, link: string | undefined, reply: Reply): PageRequest | undefined {
  if (link === undefined) return undefined;
  const url = URL.parse(link, reply.url);
  if (!url || !/^https?:$/.test(url.protocol)) throw new CallProblem(`The next page, "${link}", is not a web address.`);
  const isKept = (name: string): boolean =>
    url.origin === first.url.origin ? !/^content-/i.test(name) : /^accept$/i.test(name);
  return {
    method: 'GET',
    url,
    headers: Object.fromEntries(Object.entries(first.headers).filter(([name]) => isKept(name))),
  };
}

function parameterOf({ url, data }: PageRequest, param: string): Json | undefined {
  return param.startsWith('body.') ? readAt(fieldsIn(data), param) : url.searchParams.get(param) || undefined;
}

function withParameter(first: PageRequest, param: string, value: Json): PageRequest {
  if (param.startsWith('body.')) {
    const fields = fieldsIn(first.data);
    return { ...first, data: withValueAt(fields, keysOf(param.slice('body.'.length), fields), value) };
  }
  // The rest of the query stays as it was written, as a signed URL must.
  const others = first.url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !new URLSearchParams(pair).has(param));
  const url = new URL(first.url);
  url.search = [...others, queryOf({ [param]: value })].join('&');
  return { ...first, url };
}

function fieldsIn(data: Json | undefined): JsonObject {
  const fields = typeof data === 'string' ? parseJson(data || '{}') : (data ?? {});
  if (isObject(fields)) return fields;
  throw new CallProblem('To page by a field of the body, the body must be an object of fields.');
}
