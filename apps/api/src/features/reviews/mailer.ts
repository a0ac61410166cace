import { domainToASCII } from 'node:url';
import { type MailAccount, sendMail } from '@signalbox/providers/tools/smtp';
import { visibleRuns } from '../../platform/access/visible-flows.ts';
import type { Review } from '../../platform/database/generated/client.ts';
import { mailAccountIn } from '../../platform/settings/mail.ts';
import type { ReviewDeps } from './deps.ts';
import { claimDue, nextDue, nextTryOf } from './due-notices.ts';
import { letterOf } from './letter.ts';

/** Tells reviewers by e-mail. */
export class ReviewMailer {
  readonly #deps: ReviewDeps;
  readonly #account: MailAccount;

  private constructor(deps: ReviewDeps, account: MailAccount) {
    this.#deps = deps;
    this.#account = account;
  }

  static fromSettings(deps: ReviewDeps): ReviewMailer | undefined {
    const account = mailAccountIn(deps);
    return account && new ReviewMailer(deps, account);
  }

  /** Gives the time at which the next e-mail is due. */
  async sendDue(): Promise<Date | null> {
    const { db } = this.#deps;
    for await (const claimed of claimDue(this.#deps, 'mailAt')) {
      const to = (await this.#recipientsOf(claimed)).filter((address) => !claimed.mailedTo.includes(address));
      const told = to.length > 0 ? await this.#send(claimed, to) : [];
      await db.review.updateMany({
        where: { id: claimed.id, status: 'pending' },
        data: { mailedTo: { push: told }, mailAt: told.length < to.length ? nextTryOf(claimed) : null },
      });
    }
    return nextDue(this.#deps, 'mailAt');
  }

  /** Gives those whom the mail server accepted. It may refuse some and take the rest. */
  async #send(review: Review, to: string[]): Promise<string[]> {
    const { log, publicUrl } = this.#deps;
    const { runId } = review;
    try {
      const sent = await sendMail(this.#account, { to, ...letterOf(review, publicUrl()) }, {});
      for (const { reason } of sent.rejected) log.warn({ reason, runId }, 'A reviewer could not be told by e-mail');
      const refused = new Set(sent.rejected.map(({ address }) => inOneSpelling(address)));
      return to.filter((address) => !refused.has(inOneSpelling(address)));
    } catch (err) {
      log.warn({ err, runId }, 'Reviewers could not be told by e-mail');
      return [];
    }
  }

  /** Only people who can open it are written to. Where the stage names none of them, only an admin can decide. */
  async #recipientsOf({ runId, reviewers }: Review): Promise<string[]> {
    const { user, run } = this.#deps.db;
    const named = [];
    for (const person of await user.findMany({ where: { email: { in: reviewers } } })) {
      if (await run.count({ where: { id: runId, ...visibleRuns({ kind: 'person', ...person }) } })) named.push(person);
    }
    return (named.length > 0 ? named : await user.findMany({ where: { role: 'admin' } })).map(({ email }) => email);
  }
}

/** A domain with accents is not sent as it is stored. */
function inOneSpelling(address: string): string {
  return address.replace(/[^@]*$/, (domain) => domainToASCII(domain));
}
