import type { TestResult } from '@signalbox/contracts/tools';
import { CallProblem } from '@signalbox/providers/problem';

/** `attempt` says what it found. That the thing doesn't work is a finding too, and no fault of the request. */
export async function testResultOf(attempt: () => Promise<string>): Promise<TestResult> {
  try {
    return { ok: true, message: await attempt() };
  } catch (thrown) {
    if (thrown instanceof CallProblem) return { ok: false, message: thrown.message };
    throw thrown;
  }
}
