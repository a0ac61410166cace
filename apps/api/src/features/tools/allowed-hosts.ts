import { allowedHostsIn } from '@signalbox/providers/environment';
import { LRUCache } from 'lru-cache';
import type { Platform } from '../../platform/platform.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';

export const HOSTS_CHANGED: Topic = 'hosts-changed';

/** How late a change holds in another process, should its notice be lost. */
const KEPT_MS = 2000;

/** Gives the function that reads the private hosts which tools may call. Every tool call asks, so they are kept. */
export function allowedHostsReader({
  db,
  env,
  pubsub,
}: Pick<Platform, 'db' | 'env' | 'pubsub'>): () => Promise<string[]> {
  const kept = new LRUCache<'all', Promise<string[]>>({ max: 1, ttl: KEPT_MS });
  pubsub.subscribe(HOSTS_CHANGED, () => kept.clear());
  const read = async (): Promise<string[]> => {
    try {
      return [...allowedHostsIn(env), ...(await db.allowedHost.findMany()).map(({ host }) => host)];
    } catch (error) {
      kept.clear();
      throw error;
    }
  };
  return () => {
    const hosts = kept.get('all') ?? read();
    kept.set('all', hosts, { noUpdateTTL: true });
    return hosts;
  };
}
