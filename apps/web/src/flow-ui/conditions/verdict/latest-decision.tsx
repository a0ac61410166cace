import type { ReactNode } from 'react';
import type { FieldAddress } from '../../problems/field-address.ts';
import { useLatestTrace } from '../../runs/latest-run.ts';
import { VerdictLine } from './verdict-line.tsx';

/** For a condition that can't be tried for free: what the latest preview decided. */
export function LatestDecision({ address: { id, place } }: { address: FieldAddress }): ReactNode {
  const decision = useLatestTrace()?.decisions.get(place[0] === 'back' ? `${id}.back` : id);
  if (!decision || place[0] === 'path') return null;
  return (
    <section aria-label="Verdict" className="flex flex-col gap-2 rounded-lg border bg-sunken p-2.5">
      <p className="text-faint text-xs">In the latest preview</p>
      <VerdictLine verdict={decision.verdict} reason={decision.reason} />
    </section>
  );
}
