import { CircleHelp, LoaderCircle, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOfStep } from '../../flow-ui/scene/wires.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { proverStore } from '../../session/problems/use-prover.ts';

const MOST_NAMED = 12;
const LINE = 'flex gap-2.5 px-3 py-2 text-muted';

/** What the analyser settled, and what it couldn't. */
export function ProofSummary(): ReactNode {
  const session = useSession();
  const proofs = useSessionState((state) => state.proofs);
  const shape = useSessionState((state) => state.shape);
  const isStale = useSessionState(({ flow, proofs }) => proofs?.of !== flow);
  const hasFindings = useSessionState(({ problems, dismissed }) => problems.length + dismissed.length > 0);
  const failed = useSessionStore(proverStore, (state) => state.failed);
  if (failed)
    return (
      <p className={LINE}>
        <CircleHelp aria-hidden size={15} className="mt-0.5" />
        The analyser stopped, so nothing is proved. The next edit starts it again.
      </p>
    );
  if (!proofs)
    return (
      <p aria-busy className={LINE}>
        <LoaderCircle aria-hidden size={15} className="mt-0.5 animate-spin" />
        Proving…
      </p>
    );
  const { proved, notProved } = proofs;
  const count = `${proved.length} of ${proved.length + notProved.length} steps`;
  return (
    <section aria-label="Proofs" aria-busy={isStale}>
      {proved.length > 0 && (
        <p className={LINE}>
          <ShieldCheck aria-hidden size={15} className="mt-0.5 text-passed" />
          <span>
            <span className="mr-2 font-medium text-ink">Proved for {count}</span> Along every path, the analyser looked
            for conditions that never or always pass, runs that find no way on, keys read before they are written, and
            loops that can’t end. It found {hasFindings ? 'only what is listed' : 'none'}.
          </span>
        </p>
      )}
      {notProved.length > 0 && (
        <p className={LINE}>
          <CircleHelp aria-hidden size={15} className="mt-0.5" />
          <span>
            <span className="mr-2 font-medium text-ink">Not proved</span> The analyser could not settle these, and
            claims nothing about them:{' '}
            {notProved.slice(0, MOST_NAMED).map((at) => (
              <button key={at} type="button" className="link mr-2" onClick={() => goTo(session, { at })}>
                {nameOfStep(shape, at)}
              </button>
            ))}
            {notProved.length > MOST_NAMED && `and ${notProved.length - MOST_NAMED} more`}
          </span>
        </p>
      )}
    </section>
  );
}
