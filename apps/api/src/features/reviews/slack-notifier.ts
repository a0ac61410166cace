import { CallProblem } from '@signalbox/providers/problem';
import type { Review } from '../../platform/database/generated/client.ts';
import type { ReviewDeps } from './deps.ts';
import { claimDue, nextDue, nextTryOf } from './due-notices.ts';
import { slackNoticeOf } from './letter.ts';

/** Tells reviewers in Slack, through the account on the Tools page, which also shows when that fails. */
export class SlackNotifier {
  readonly #deps: ReviewDeps;
  /** Slack has asked to be left alone until then. */
  #quietUntil = new Date(0);

  constructor(deps: ReviewDeps) {
    this.#deps = deps;
  }

  /** Gives the time at which the next notice is due. */
  async sendDue(): Promise<Date | null> {
    if (this.#isQuiet) return this.#quietUntil;
    for await (const review of claimDue(this.#deps, 'slackAt')) {
      const slackAt = (await this.#post(review)) ? null : nextTryOf(review);
      await this.#deps.db.review.updateMany({ where: { id: review.id, status: 'pending' }, data: { slackAt } });
      if (this.#isQuiet) return this.#quietUntil;
    }
    return nextDue(this.#deps, 'slackAt');
  }

  get #isQuiet(): boolean {
    return this.#quietUntil > new Date();
  }

  /** False where it is sure not to have been posted. */
  async #post(review: Review): Promise<boolean> {
    const { toolbox, publicUrl, log, stopping: signal } = this.#deps;
    const delivery = { mayHaveActed: false };
    try {
      const slack = await toolbox.find('slack');
      const message = { channel: review.slackChannel, text: slackNoticeOf(review, publicUrl()), markup: true };
      return (await slack?.call(message, { signal, delivery })) !== undefined;
    } catch (err) {
      log.warn({ err, runId: review.runId }, 'Reviewers could not be told in Slack');
      const seconds = err instanceof CallProblem ? err.toAnswer().retryAfterSeconds : undefined;
      if (seconds) this.#quietUntil = new Date(Date.now() + seconds * 1000);
      return delivery.mayHaveActed;
    }
  }
}
