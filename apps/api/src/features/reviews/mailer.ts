import { createTransport, type Transporter } from 'nodemailer';
import { z } from 'zod';
import type { Review } from '../../platform/database/generated/client.ts';
import { parseSettings } from '../../platform/settings/parse-settings.ts';
import type { ReviewDeps } from './deps.ts';
import { letterOf } from './letter.ts';

const settingsSchema = z.object({
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'a URL such as smtps://user:password@mail.example.com' }).optional(),
  SMTP_FROM: z.string().includes('@', 'an address such as "Signalbox <signalbox@example.com>"').optional(),
});

const PAGE = 50;
/** Longer than a try can take, so that another server tries only if this one died. */
const CLAIM_MS = 5 * 60_000;
const SMTP_TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };
const RETRY_MS = { least: 1000, most: 15 * 60_000 };

/** Tells reviewers by e-mail. What is still to be sent is kept in the database, so no run waits for the mail server. */
export class ReviewMailer {
  readonly #deps: ReviewDeps;
  readonly #transport: Transporter;

  private constructor(deps: ReviewDeps, transport: Transporter) {
    this.#deps = deps;
    this.#transport = transport;
  }

  static fromSettings(deps: ReviewDeps): ReviewMailer | undefined {
    const { SMTP_URL: url, SMTP_FROM } = parseSettings(settingsSchema, deps.env);
    if (!url) return undefined;
    const from = SMTP_FROM ?? { name: 'Signalbox', address: `signalbox@${new URL(deps.publicUrl()).hostname}` };
    return new ReviewMailer(deps, createTransport({ url, ...SMTP_TIMEOUTS }, { from }));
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
      const headers = { 'Auto-Submitted': 'auto-generated' };
      const sent = await this.#transport.sendMail({ to, headers, ...letterOf(review, publicUrl()) });
      for (const err of sent.rejectedErrors ?? []) log.warn({ err, runId }, 'A reviewer could not be told by e-mail');
      const refused = new Set<unknown>(sent.rejected);
      // The envelope spells an address as it was sent, which for a domain with accents is not as it is stored.
      return to.filter((_, at) => !refused.has(sent.envelope.to[at]));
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

/** Waiting as long as it has waited already doubles the pause each time. */
function nextTryOf({ createdAt }: Review): Date {
  const waited = Date.now() - createdAt.getTime();
  return new Date(Date.now() + Math.min(Math.max(waited, RETRY_MS.least), RETRY_MS.most));
}
