import type { Json } from '@signalbox/conditions';
import { LIMITS } from '@signalbox/graph';
import { CallProblem, excerptOf } from '../problem.ts';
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
    throw new CallProblem(excerptOf(redactText(thrown.message, secrets), 2_000), thrown.link);
  }
}

function isDeeperThan(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1));
}
