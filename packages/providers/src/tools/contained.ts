import type { Json } from '@signalbox/conditions';
import { LIMITS } from '@signalbox/graph';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem, excerptOf, RetryableError } from '../problem.ts';
import { redact, redactText } from '../redact.ts';

/** Runs a call, and lets out of it no secret, no endless message, and nothing too deep to store. */
export async function contained<Result extends Json>(secrets: string[], call: () => Promise<Result>): Promise<Result> {
  try {
    const result = await call();
    if (isDeeperThan(result, LIMITS.nesting)) {
      throw new CallProblem(`The reply is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    }
    return redact(result, secrets) as Result;
  } catch (thrown) {
    if (!(thrown instanceof CallProblem)) throw thrown;
    // Cutting first could leave half a secret behind.
    const message = excerptOf(redactText(thrown.message, secrets), 2_000);
    const problem = new (thrown instanceof RetryableError ? RetryableError : CallProblem)(message, thrown.link);
    throw problem.answeredWith({ ...thrown.reply, body: keptBody(thrown.reply.body, secrets) });
  }
}

function keptBody(body: Json | undefined, secrets: string[]): Json | undefined {
  if (body === undefined || body === '' || isDeeperThan(body, LIMITS.nesting)) return undefined;
  return Buffer.byteLength(JSON.stringify(body)) > CALL_LIMITS.errorBodyBytes ? undefined : redact(body, secrets);
}

function isDeeperThan(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1));
}
