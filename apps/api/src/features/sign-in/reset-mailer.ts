import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { type MailAccount, sendMail } from '@signalbox/providers/tools/smtp';
import { recordAudit, SIGNALBOX } from '../../platform/audit/audit.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { about } from '../accounts/people.ts';
import { signsInOnlyAt } from './admit.ts';
import type { SignInDeps } from './deps.ts';
import type { SsoSettings } from './sso-settings.ts';

/** Sends links for a new password. */
export class ResetMailer {
  readonly #deps: SignInDeps;
  readonly #account: MailAccount;
  readonly #sso?: SsoSettings;
  readonly #underWay = new Set<Promise<void>>();

  constructor(deps: SignInDeps, account: MailAccount, sso?: SsoSettings) {
    this.#deps = deps;
    this.#account = account;
    this.#sso = sso;
  }

  /** It works in the background, so that not even the time of the answer tells whether there is such an account. */
  ask(email: string): void {
    const sending = this.#send(email)
      .catch((err) => this.#deps.log.warn({ err }, 'A link for a new password could not be sent'))
      .finally(() => this.#underWay.delete(sending));
    this.#underWay.add(sending);
  }

  async finish(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #send(email: string): Promise<void> {
    const { db } = this.#deps;
    const person = await db.user.findUnique({ where: { email } });
    if (!person) return;
    const { token, hash } = newToken();
    if (!(await this.#takeTurn(person.id, hash))) return;
    try {
      await sendMail(
        this.#account,
        { to: [email], subject: 'Your Signalbox password', text: await this.#textFor(person.id, token) },
        {},
      );
    } catch (error) {
      // So that they can ask again at once.
      await db.passwordReset.deleteMany({ where: { tokenHash: hash } });
      throw error;
    }
    await recordAudit(db, { actor: SIGNALBOX, action: 'person.password-reset-requested', ...about(person) });
  }

  /** Stores the link in place of any older one, unless that was sent just now. */
  async #takeTurn(userId: string, tokenHash: string): Promise<boolean> {
    const { passwordReset } = this.#deps.db;
    const longAgo = new Date(Date.now() - SERVER_LIMITS.minutesBetweenResetMails * 60_000);
    await passwordReset.deleteMany({ where: { userId, sentAt: { lt: longAgo } } });
    const { count } = await passwordReset.createMany({
      data: { userId, tokenHash, sentAt: new Date() },
      skipDuplicates: true,
    });
    return count > 0;
  }

  async #textFor(userId: string, token: string): Promise<string> {
    const { db, publicUrl } = this.#deps;
    // A password would be a way round the provider, for someone whom it has blocked.
    const answer =
      this.#sso && (await signsInOnlyAt(db, userId, this.#sso.issuer))
        ? `Your account has no password. Choose "Continue with ${this.#sso.name}" on the sign-in page.`
        : `Choose one here. The link works once, for ${SERVER_LIMITS.resetLinkMinutes} minutes.\n\n${publicUrl()}/reset/${token}`;
    return [
      `Someone asked for a new password for your account at ${publicUrl()}.`,
      answer,
      'If that was not you, you need do nothing.',
    ].join('\n\n');
  }
}
