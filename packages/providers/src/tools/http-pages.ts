import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { counted, isObject, type Json } from '@signalbox/conditions';
import { sizeInWords } from '@signalbox/graph';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem } from '../problem.ts';
import { nextPage, type PageRequest } from './http-next-page.ts';
import { keysOf, type Paging, readAt, withValueAt } from './http-paging.ts';
import type { Reply } from './http-reply.ts';

type Send = (request: PageRequest, page: number) => Promise<Reply>;

const TRIES_AT_A_PAGE = 4;

/** The last page's reply, with the items of all pages in the place of its own. It gives them all, or says why not. */
export async function allPages(
  first: PageRequest,
  paging: Paging,
  send: Send,
  signal: AbortSignal | undefined,
): Promise<Reply & { pages: number; more: boolean }> {
  const isCounted = paging.by === 'page' || paging.by === 'offset';
  const gathered = new Gathered(paging);
  const asked = new Set<string>();
  let request: PageRequest | undefined = first;
  while (request && gathered.pages < (paging.limit ?? CALL_LIMITS.pages)) {
    const page = gathered.pages + 1;
    asked.add(digestOf([request.url.href, request.data ?? null]));
    const reply: Reply | undefined = await patiently(send, request, page, signal).catch((thrown: unknown) => {
      if (!(thrown instanceof CallProblem) || page === 1) throw thrown;
      // Some servers have no empty page after the last.
      if (isCounted && thrown.reply.status === 404) return undefined;
      thrown.message = `On page ${page}: ${thrown.message}`;
      throw thrown;
    });
    if (!reply) return gathered.result(false);
    const items = itemsOf(reply, paging, page);
    if (isCounted && gathered.endsWith(items)) {
      // Others answer any number past the end with the last page. On the second, it may just be ignored.
      if (page > 2) return gathered.result(false);
      throw new CallProblem(
        `Page 2 is the same as page 1. Check that the server pages by "${paging.param || paging.by}".`,
      );
    }
    gathered.add(reply, items);
    request = nextPage(first, { asked: request, reply, count: items.length }, paging);
    if (request && asked.has(digestOf([request.url.href, request.data ?? null]))) {
      // A feed that has caught up gives no items, and the cursor that it was given.
      if (items.length === 0) return gathered.result(false);
      throw new CallProblem(`Page ${page} leads to a page that was fetched before, so the list would never end.`);
    }
  }
  if (!request || paging.limit) return gathered.result(request !== undefined);
  throw new CallProblem(
    `The list goes on past ${CALL_LIMITS.pages} pages. Ask for larger pages, or set paging.limit to take more or only the first.`,
  );
}

class Gathered {
  pages = 0;
  readonly #path: string;
  readonly #items: Json[][] = [];
  #bytes = 0;
  #lastItems = '';
  #last!: Reply;

  constructor({ items = '' }: Paging) {
    this.#path = items;
  }

  endsWith(items: Json[]): boolean {
    return items.length > 0 && JSON.stringify(items) === this.#lastItems;
  }

  add(reply: Reply, items: Json[]): void {
    this.#lastItems = JSON.stringify(items);
    this.#bytes += Buffer.byteLength(this.#lastItems);
    if (this.#bytes > CALL_LIMITS.pagedBytes) {
      throw new CallProblem(
        `The list is over the limit of ${sizeInWords(CALL_LIMITS.pagedBytes)}, which ${counted(this.pages, 'page')} fit in. Ask for less, or set paging.limit.`,
      );
    }
    this.#items.push(items);
    if (reply.body !== '' || this.pages === 0) this.#last = reply;
    this.pages++;
  }

  result(more: boolean): Reply & { pages: number; more: boolean } {
    const body = withValueAt(this.#last.body, keysOf(this.#path, this.#last.body), this.#items.flat());
    return { ...this.#last, body, pages: this.pages, more };
  }
}

/** Pages in a row are what meets a rate limit, and starting again would meet it again. */
async function patiently(send: Send, request: PageRequest, page: number, signal?: AbortSignal): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    try {
      return await send(request, page);
    } catch (thrown) {
      const { status, retryAfterSeconds } = thrown instanceof CallProblem ? thrown.reply : {};
      const seconds = retryAfterSeconds ?? (status === 429 ? 2 ** (tries - 1) : Number.POSITIVE_INFINITY);
      if (page === 1 || tries === TRIES_AT_A_PAGE || seconds > CALL_LIMITS.retryWaitSeconds) throw thrown;
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}

function itemsOf({ body }: Reply, { items: path = '' }: Paging, page: number): Json[] {
  const items = readAt(body, path);
  if (Array.isArray(items)) return items;
  // Many servers leave out a list that is empty. One under another name means that the path is wrong.
  const lists = isObject(body) ? Object.keys(body).filter((name) => Array.isArray(body[name])) : [];
  const isLeftOut =
    path !== '' && isObject(body) && (items === null || (items === undefined && (page > 1 || isBare(body))));
  if (body === '' || isLeftOut) return [];
  const advice =
    lists.length > 0 ? `Set paging.items to ${lists.join(' or ')}.` : 'Set paging.items to where its list is.';
  throw new CallProblem(`Page ${page} ${path ? `has no list at ${path}` : 'is not a list'}. ${advice}`);
}

function isBare(value: Json): boolean {
  return Array.isArray(value) ? value.length === 0 : !isObject(value) || Object.values(value).every(isBare);
}

function digestOf(value: Json): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64');
}
