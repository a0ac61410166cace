import { createStore, delMany, get, keys, setMany } from 'idb-keyval';
import { useEffect } from 'react';
import { usePerson } from '../../api/signed-in.ts';
import { type Pin, pinsStore } from '../../flow-ui/runs/pins.ts';
import { useSession } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { toast } from '../../ui/toast.ts';

const database = createStore('signalbox-pins', 'pins');

/**
 * Keeps a person's pins on the open flow in their browser, alike in all of its tabs. The server has no place for them,
 * so they can't reach a version, a real run or someone else's preview.
 */
export function useKeptPins(): void {
  const session = useSession();
  const { id } = usePerson();
  useEffect(() => keepPins(session, `${id}/${session.state.flowId}/`), [session, id]);
}

/** Each pin is a record of its own, so that two tabs never overwrite each other's. */
function keepPins(session: FlowSession, prefix: string): () => void {
  const store = pinsStore(session);
  const otherTabs = new BroadcastChannel(`signalbox.pins.${prefix}`);
  const recordOf = (pin: Pin): string => prefix + (pin.key ?? pin.step);
  let stored: Pin[] = [];

  const read = async (): Promise<void> => {
    const records = (await keys<string>(database)).filter((record) => record.startsWith(prefix));
    const pins = await Promise.all(records.map((record) => get<Pin>(record, database)));
    stored = pins.filter((pin) => pin !== undefined);
    store.setState({ all: stored });
  };
  const write = async (now: Pin[], before: Pin[]): Promise<void> => {
    const added = now.filter((pin) => !before.includes(pin));
    await Promise.all([
      delMany(before.filter((pin) => !now.includes(pin)).map(recordOf), database),
      setMany(
        added.map((pin) => [recordOf(pin), pin]),
        database,
      ),
    ]);
    otherTabs.postMessage('changed');
  };

  // A browser that can't read them has none, and says so at the first write.
  otherTabs.onmessage = () => read().catch(() => {});
  read().catch(() => {});
  const unsubscribe = store.subscribe(({ all }, before) => {
    if (all === before.all || all === stored) return;
    write(all, before.all).catch(() =>
      toast.warning('The browser would not store your pins. They last until you leave this flow.'),
    );
  });
  return () => {
    unsubscribe();
    otherTabs.close();
  };
}
