import { domainToASCII } from 'node:url';
import { type MailAccount, sendMail } from '@signalbox/providers/tools/smtp';
import type { Review } from '../../platform/database/generated/client.ts';
import { mailAccountIn } from '../../platform/settings/mail.ts';
import type { ReviewDeps } from './deps.ts';
import { letterOf } from './letter.ts';

const PAGE = 50;
/** Longer than a try can take, so that another server tries only if this one died. */
const CLAIM_MS = 5 * 60_000;
const RETRY_MS = { least: 1000, most: 15 * 60_000 };

/** Tells reviewers by e-mail. What is still to be sent is kept in the database, so no run waits for the mail server. */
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
    const { db, stopping } = this.#deps;
    const due = await db.review.findMany({
      where: { mailAt: { lte: new Date() } },
      select: { id: true, mailAt: true },
      orderBy: { mailAt: 'asc' },
      take: PAGE,
    });
    for (const where of due) {
      if (stopping.aborted) return null;
      const data = { mailAt: new Date(Date.now() + CLAIM_MS) };
      const [claimed] = await db.review.updateManyAndReturn({ where, data });
      if (!claimed) continue;
      const to = (await this.#recipientsOf(claimed)).filter((address) => !claimed.mailedTo.includes(address));
      const told = to.length > 0 ? await this.#send(claimed, to) : [];
      await db.review.updateMany({
        where: { id: claimed.id, status: 'pending' },
        data: { mailedTo: { push: told }, mailAt: told.length < to.length ? nextTryOf(claimed) : null },
      });
    }
    return (await db.review.aggregate({ _min: { mailAt: true } }))._min.mailAt;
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

  /** Only people with an account are written to. Where the stage names none of them, only an admin can decide. */
  async #recipientsOf({ reviewers }: Review): Promise<string[]> {
    const { user } = this.#deps.db;
    const named = await user.findMany({ where: { email: { in: reviewers } } });
    return (named.length > 0 ? named : await user.findMany({ where: { role: 'admin' } })).map(({ email }) => email);
  }
}

/** A domain with accents is not sent as it is stored. */
function inOneSpelling(address: string): string {
  return address.replace(/[^@]*$/, (domain) => domainToASCII(domain));
}

/** Waiting as long as it has waited already doubles the pause each time. */
function nextTryOf({ createdAt }: Review): Date {
  const waited = Date.now() - createdAt.getTime();
  return new Date(Date.now() + Math.min(Math.max(waited, RETRY_MS.least), RETRY_MS.most));
}
