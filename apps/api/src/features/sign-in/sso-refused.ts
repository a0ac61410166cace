import type { SsoRefusal } from '@signalbox/contracts/sign-in';

/** The person is told the reason. The cause is for the log. */
export class SsoRefused extends Error {
  override name = 'SsoRefused';
  readonly reason: SsoRefusal;

  constructor(reason: SsoRefusal, cause?: unknown) {
    super(reason, { cause });
    this.reason = reason;
  }
}
