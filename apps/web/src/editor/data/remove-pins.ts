import { counted } from '@signalbox/conditions';
import { type Pin, pinsStore } from '../../flow-ui/runs/pins.ts';
import type { FlowSession } from '../../session/session.ts';
import { toast } from '../../ui/toast.ts';

/** Pins are outside the flow's history, so the toast is the way back. */
export function removePins(session: FlowSession, pins: Pin[]): void {
  const store = pinsStore(session);
  const restore = (): void =>
    store.setState(({ all }) => ({
      all: [...all, ...pins.filter((pin) => all.every(({ step }) => step !== pin.step))],
    }));
  store.setState(({ all }) => ({ all: all.filter((pin) => !pins.includes(pin)) }));
  toast(`Removed ${counted(pins.length, 'pin')}`, { action: { label: 'Undo', onClick: restore } });
}
