import { STATUS_CODES } from 'node:http';
import { decodeText } from '@signalbox/graph';
import { CALL_LIMITS } from '../limits.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { exchange } from '../network/request.ts';
import { CallProblem } from '../problem.ts';

/** `url` is where it was found, after any redirects. No credential is sent. */
export async function fetchDocument(
  address: string,
  network: Network,
  limit: number,
): Promise<{ text: string; url: string }> {
  const { status, bytes, url } = await exchange(guardedDispatcher(network), {
    method: 'GET',
    url: new URL(address),
    headers: { accept: 'application/json, application/yaml, */*;q=0.8' },
    seconds: CALL_LIMITS.toolSeconds,
    safeToRepeat: true,
    limitFor: () => limit,
  });
  if (status < 300) return { text: decodeText(bytes), url: url.href };
  const advice = status === 401 || status === 403 ? ' If it needs a sign-in, download it and choose the file.' : '';
  throw new CallProblem(`${url.host} answered ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}.${advice}`);
}
