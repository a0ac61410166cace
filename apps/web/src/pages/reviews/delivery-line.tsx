import type { Delivery } from '@signalbox/contracts/reviews';
import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';
import type { Tone } from '../../ui/tones.ts';

const LOOKS: Record<Delivery['status'], { title: string; tone: Tone }> = {
  undecided: { title: 'The call is not made yet, as the policy is still deciding', tone: 'neutral' },
  due: { title: 'The call has not been sent yet', tone: 'neutral' },
  sending: { title: 'The call is under way', tone: 'neutral' },
  forwarded: { title: 'The call was forwarded', tone: 'passed' },
  failed: { title: 'The call was sent, and failed', tone: 'failed' },
  'not-sent': { title: 'The call was never sent', tone: 'undecided' },
  unknown: { title: 'It is not known what became of the call', tone: 'undecided' },
  'left-to-agent': { title: 'The agent makes the call itself', tone: 'neutral' },
};

/** What became of an approved call. */
export function DeliveryLine({ delivery: { status, reason } }: { delivery: Delivery }): ReactNode {
  return (
    <section aria-label="The call" aria-live="polite">
      <Callout {...LOOKS[status]}>
        {reason && <p className="wrap-anywhere max-h-24 overflow-y-auto">{reason}</p>}
      </Callout>
    </section>
  );
}
