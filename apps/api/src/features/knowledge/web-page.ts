import { STATUS_CODES } from 'node:http';
import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import { guardedDispatcher, type Network } from '@signalbox/providers/network/connections';
import { withDeadline } from '@signalbox/providers/network/deadline';
import { networkProblem } from '@signalbox/providers/network/faults';
import { guardedFetch } from '@signalbox/providers/network/guarded-fetch';
import { CallProblem, excerptOf } from '@signalbox/providers/problem';
import { storable } from '../../platform/database/storable.ts';
import type { ReadFile } from './files.ts';
import { readDocument } from './read-file.ts';

const TITLE_CHARACTERS = 200;
const HEADERS = { accept: 'text/html, */*;q=0.8', 'user-agent': 'Signalbox' };

/** Reads the page or file at an address, as a visitor who has not signed in and runs no scripts. */
export async function readWebPage(network: Network, address: string, signal: AbortSignal): Promise<ReadFile> {
  const url = Object.assign(new URL(address), { hash: '' });
  const { type, bytes } = await download(network, url, signal);
  const [, encoding] = /;\s*charset\s*=\s*["']?([\w.:-]+)/.exec(type) ?? [];
  // A page about a file often has that file's name in its address.
  const format = type.includes('html') ? 'html' : undefined;
  const { title, ...document } = await readDocument({ name: url.pathname, type, bytes }, { format, encoding });
  return {
    ...document,
    name: url.href,
    url: url.href,
    title: title ? storable(excerptOf(title, TITLE_CHARACTERS)) : undefined,
    bytes: bytes.length,
  };
}

function download(network: Network, url: URL, signal: AbortSignal): Promise<{ type: string; bytes: Uint8Array }> {
  const { fetchSeconds: seconds, fileBytes } = KNOWLEDGE_LIMITS;
  const late = (): Error => new CallProblem(`${url.host} did not answer within ${seconds} s.`);
  return withDeadline({ seconds, signal, late }, async (ended) => {
    const response = await guardedFetch(guardedDispatcher(network), fileBytes)(url, {
      headers: HEADERS,
      signal: ended,
    });
    const { ok, status, headers } = response;
    if (!ok) throw new CallProblem(`${`${url.host} answered ${status} ${STATUS_CODES[status] ?? ''}`.trim()}.`);
    return {
      type: headers.get('content-type')?.toLowerCase() ?? '',
      bytes: new Uint8Array(await response.arrayBuffer()),
    };
  }).catch((thrown: unknown) => {
    throw networkProblem(thrown, url.host);
  });
}
