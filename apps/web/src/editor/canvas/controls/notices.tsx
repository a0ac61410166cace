import { readersOf, writesOf } from '@signalbox/graph';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { type Light, useLighting } from '../../../flow-ui/scene/lighting.ts';
import { useSession, useSessionState, useSessionStore } from '../../../session/context.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { usePalette } from '../../../ui/commands/palette-state.ts';
import { acceptOffer, offerStore, setOffer } from '../../editing/offers.ts';

function Notice({ label, children, onClose }: { label: string; children: ReactNode; onClose(): void }): ReactNode {
  return (
    <div
      role="status"
      aria-label={label}
      className="floating pointer-events-auto z-0 flex items-center gap-2 py-1 pr-1 pl-3"
    >
      {children}
      <IconButton icon={X} label="Dismiss" onClick={onClose} />
    </div>
  );
}

export function OfferNotice(): ReactNode {
  const session = useSession();
  const offer = useSessionStore(offerStore, (state) => state.offer);
  if (!offer) return null;
  return (
    <Notice label="Offer" onClose={() => setOffer(session, undefined)}>
      <span className="text-xs">{offer.text}</span>
      <Button size="sm" variant="primary" onClick={() => acceptOffer(session)}>
        {offer.action}
      </Button>
    </Notice>
  );
}

/** The key that was last looked up stays marked on the canvas, where it is written and where it is read. */
export function KeyNotice(): ReactNode {
  const [key, setKey] = useState<string>();
  useEffect(() => usePalette.subscribe((palette) => palette.key !== undefined && setKey(palette.key)), []);
  return key !== undefined && <KeyUse name={key} onClose={() => setKey(undefined)} />;
}

function KeyUse({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const flow = useSessionState((state) => state.flow);
  const { lighting, writers, readers } = useMemo(() => {
    const writers = new Set(
      flow.steps.filter((step) => writesOf(step).some(({ key }) => key === name)).map(({ id }) => id),
    );
    const readers = new Set(readersOf(flow, name).map(({ at, place }) => (place[0] === 'back' ? `${at}.back` : at)));
    const mark = (id: string): [string, Light] => [
      id,
      { tone: 'marked', badge: [writers.has(id) && 'Writes', readers.has(id) && 'Reads'].filter(Boolean).join(' · ') },
    ];
    return { writers, readers, lighting: { dimRest: true, lights: new Map([...writers, ...readers].map(mark)) } };
  }, [flow, name]);
  useLighting(lighting);
  return (
    <Notice label="Key" onClose={onClose}>
      <span className="text-xs">
        <code className="font-medium">stm.{name}</code> is written by {writers.size} and read by {readers.size}
      </span>
    </Notice>
  );
}
