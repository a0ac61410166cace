import { useEffect, useState } from 'react';
import { queryClient } from './query-client.ts';
import { listen } from './socket.ts';

/** Reads the queries under `key` again at each message of a feed. False while the server can't be heard. */
export function useLiveQueries(key: string, feed: string): boolean {
  const [isConnected, setConnected] = useState(true);
  useEffect(() => {
    const queryKey = [key];
    let reading = Promise.resolve();
    let isQueued = false;
    // One read after another: a read that is under way may be older than the change, and a burst needs only one more.
    const onMessage = (): void => {
      if (isQueued) return;
      isQueued = true;
      reading = reading.then(async () => {
        await queryClient.invalidateQueries({ queryKey, fetchStatus: 'fetching' }, { cancelRefetch: false });
        isQueued = false;
        await queryClient.invalidateQueries({ queryKey });
      });
    };
    return listen(() => feed, { onMessage, onConnected: setConnected });
  }, [key, feed]);
  return isConnected;
}
