import { describeGuarantee, type Flow, type Guarantee } from '@signalbox/graph';
import { type ReactNode, useEffect, useState } from 'react';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { panesStore } from '../../session/panes.ts';
import { Button } from '../../ui/button.tsx';
import { suggestedGuaranteesOf } from '../tests/checker.ts';
import { addGuarantee } from './edits.ts';

/** Guarantees that hold today. They are looked for only while the tab is open, once the other proofs have caught up. */
export function Suggestions(): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const proved = useSessionState(({ proofs }) => proofs?.of);
  const isOpen = useSessionStore(panesStore, (panes) => panes.dock === 'guarantees');
  const [found, setFound] = useState<{ of: Flow; suggested: Guarantee[] }>();
  useEffect(() => {
    if (!isOpen || !proved) return;
    let isLatest = true;
    void suggestedGuaranteesOf(proved)
      .catch(() => [])
      .then((suggested) => isLatest && setFound({ of: proved, suggested }));
    return () => {
      isLatest = false;
    };
  }, [isOpen, proved]);

  const kept = new Set(flow.guarantees?.map((guarantee) => describeGuarantee(guarantee, flow)));
  const offers = (found?.suggested ?? [])
    .map((guarantee) => ({ guarantee, sentence: describeGuarantee(guarantee, flow) }))
    .filter(({ sentence }) => !kept.has(sentence));
  if (offers.length === 0) return null;
  const isStale = found?.of.steps !== flow.steps || found.of.connections !== flow.connections;
  return (
    <section aria-label="Suggested guarantees" aria-busy={isStale}>
      <h2 className="px-3 pt-3 pb-1 text-faint text-xs">
        These hold today. Keep one, and no change can break it unseen.
      </h2>
      <ul>
        {offers.map(({ guarantee: { id: _, ...guarantee }, sentence }) => (
          <li key={sentence} aria-label={sentence} className="flex items-center gap-2.5 px-3 py-1">
            <span className="flex w-24 shrink-0">
              <Button size="sm" disabled={isStale} onClick={() => addGuarantee(session, guarantee)}>
                Keep
              </Button>
            </span>
            <span className="wrap-anywhere min-w-0 text-muted">{sentence}.</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
