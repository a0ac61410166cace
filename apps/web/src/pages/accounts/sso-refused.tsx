import type { SsoRefusal } from '@signalbox/contracts/sign-in';
import type { ReactNode } from 'react';
import { DeadEnd } from './dead-end.tsx';

const REASONS: Record<SsoRefusal, string> = {
  unreachable:
    'The provider can’t be reached. Try again shortly, or use a password if you have one. The server’s log has the cause.',
  expired: 'That took too long, or was begun in another tab or browser. Try again.',
  denied: 'You cancelled, or the provider doesn’t let you use Signalbox.',
  failed:
    'The provider’s answer could not be used. Try again, and if it goes on, tell an admin. The server’s log has the cause.',
  'not-set-up': 'Signalbox has no admin yet. That account must be created first.',
  unverified: 'The provider did not give a verified e-mail address for you. Verify yours there, and try again.',
  'wrong-domain':
    'Your address is not in a domain that may sign in this way. Use another account, or ask an admin for an invitation link.',
  'not-invited': 'You have no account here yet. Ask an admin to invite you.',
  removed: 'Your account here was removed. Ask an admin to invite you again.',
  'address-taken':
    'Your address is linked to another account at the provider. Ask an admin to remove that person here, and to invite you.',
};

export function SsoRefused({ reason }: { reason: string }): ReactNode {
  const description = Object.hasOwn(REASONS, reason) ? REASONS[reason as SsoRefusal] : REASONS.failed;
  return <DeadEnd title="Single sign-on didn’t let you in" description={description} />;
}
