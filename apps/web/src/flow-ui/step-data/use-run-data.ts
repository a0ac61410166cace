import { useMemo } from 'react';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { type FieldAddress, readPointAt } from '../problems/field-address.ts';
import { runsSeenStore } from '../runs/latest-run.ts';
import { pinsOn, pinsStore } from '../runs/pins.ts';
import type { RunData } from './run-data.ts';
import { NO_VALUES, type ValuesSeen, valuesAt } from './values-at.ts';

/** The latest preview with the pins over it, or a chosen run as it was. */
export function useRunData(): RunData {
  const session = useSession();
  const seen = useSessionStore(runsSeenStore);
  const pins = useSessionStore(pinsStore);
  const shape = useSessionState((state) => state.shape);
  // `pinsOn` reads the shape from the session.
  return useMemo(() => {
    const { latest, chosen, stored, alone, items, visits } = seen;
    const inUse = chosen !== undefined || pins.areOff ? [] : [...pinsOn(session, pins.all)];
    const pinned = new Map(inUse.map(([{ id }, { result }]) => [id, result]));
    return { alone, items, visits, pinned, trace: chosen === undefined ? (latest ?? stored) : stored };
  }, [session, seen, pins, shape]);
}

/** The fields of one panel all ask for the same, and finding it walks the run's log. */
const lastFound = new WeakMap<object, { basis: unknown[]; values: ValuesSeen }>();

/** What a condition or template at that address reads. */
export function useValuesAt({ id, place: [side = ''] }: FieldAddress): ValuesSeen {
  const session = useSession();
  const data = useRunData();
  const shape = useSessionState((state) => state.shape);
  return useMemo(() => {
    const readPoint = readPointAt(shape.flow, shape, { id, place: [side] });
    if (!readPoint) return NO_VALUES;
    const basis = [shape, runsSeenStore(session).getState(), pinsStore(session).getState(), readPoint.moment];
    const known = lastFound.get(readPoint.node);
    if (known?.basis.every((part, at) => part === basis[at])) return known.values;
    const values = valuesAt(data, shape, readPoint);
    lastFound.set(readPoint.node, { basis, values });
    return values;
  }, [session, data, shape, id, side]);
}
