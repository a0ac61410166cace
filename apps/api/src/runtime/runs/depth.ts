import type { IncomingHttpHeaders } from 'node:http';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { CALLER_HEADER } from '@signalbox/providers/tools/http';
import type { Db } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { isRunId } from '../log/run-id.ts';

const CALL_KEY = /^(?<runId>[\da-f-]{36})-./;

/**
 * How many runs led to this request. A run's HTTP call has a key that begins with the run's id, so it is known under
 * whatever name or proxy it reached this server. A key that is made up can only make its sender's chain shorter.
 */
export async function depthOf(db: Db, headers: IncomingHttpHeaders): Promise<number> {
  const id = CALL_KEY.exec(String(headers[CALLER_HEADER] ?? headers['idempotency-key']))?.groups?.runId;
  const caller = id && isRunId(id) && (await db.run.findUnique({ where: { id }, select: { depth: true } }));
  return caller ? depthAfter(caller.depth) : 0;
}

/** The depth of a run that one of this depth starts. */
export function depthAfter(depth: number): number {
  const { runsInChain } = SERVER_LIMITS;
  if (depth + 1 < runsInChain) return depth + 1;
  const message = `This call is past the limit of ${runsInChain} runs in a row that start each other.`;
  throw new ApiError(409, `${message} Check whether a flow calls itself.`, { code: 'chain-too-long' });
}
