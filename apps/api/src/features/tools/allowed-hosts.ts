import { allowedHostsIn } from '@signalbox/providers/environment';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../platform/context.ts';

declare module '../../platform/pubsub/postgres-channel.ts' {
  interface Topics {
    'hosts-changed': null;
  }
}

/** How late a change holds in another process, should its notice be lost. */
const KEPT_MS = 2000;

/** Gives the function that reads the private hosts which tools may call. Every tool call asks, so they are kept. */
export function allowedHostsReader({ db, env, notices }: Context): () => Promise<string[]> {
  const kept = new LRUCache<'all', Promise<string[]>>({ max: 1, ttl: KEPT_MS });
  notices.on('hosts-changed', () => kept.clear());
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
