import type { FullResult, Reporter, Suite } from '@playwright/test/reporter';

/** In CI, a skipped test fails the run. */
export default class NoSkips implements Reporter {
  #suite?: Suite;

  onBegin(_config: unknown, suite: Suite): void {
    this.#suite = suite;
  }

  async onEnd({ status }: FullResult): Promise<Pick<FullResult, 'status'>> {
    const skipped = this.#suite?.allTests().some((test) => test.outcome() === 'skipped');
    if (!process.env.CI || !skipped) return { status };
    console.error('CI allows no skipped test.');
    return { status: 'failed' };
  }
}
