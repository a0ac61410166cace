import type { TestResult } from '@signalbox/contracts/tools';
import { greetModel } from '@signalbox/providers/models/greet';
import { listModels } from '@signalbox/providers/models/list-models';
import { CallProblem } from '@signalbox/providers/problem';
import { testResultOf } from '../../platform/http/test-result.ts';
import type { ModelDeps } from './deps.ts';
import { type KnownProvider, serverOf } from './providers.ts';

export function testProvider(deps: ModelDeps, provider: KnownProvider | undefined): Promise<TestResult> {
  return testResultOf(async () => {
    if (!provider) throw new CallProblem('No model server is set up.');
    return `${await greetModel(serverOf(deps, provider))} answered.`;
  });
}

/** The names are only suggestions, and not every server lists its models. */
export async function modelsOf(
  deps: ModelDeps,
  provider: KnownProvider,
): Promise<{ names: string[]; problem?: string }> {
  try {
    return { names: await listModels(serverOf(deps, provider)) };
  } catch (thrown) {
    if (thrown instanceof CallProblem) return { names: [], problem: thrown.message };
    throw thrown;
  }
}
