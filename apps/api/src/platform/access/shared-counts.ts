import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit';
import type { RouteOptions } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Pool } from 'pg';
import { hashOf } from '../secrets/tokens.ts';

interface Count {
  current: number;
  /** Milliseconds until it starts again from 0. */
  ttl: number;
}

// It doesn't wait for the disk, as a crash of the database may lose a few counts.
const COUNT = `
  insert into rate_counts as counts (key, count, "endsAt")
  select $1, 1, now() at time zone 'utc' + $2 * interval '1 ms' from set_config('synchronous_commit', 'off', true)
  on conflict (key) do update set
    count = case when counts."endsAt" > now() at time zone 'utc' then counts.count + 1 else 1 end,
    "endsAt" = case when counts."endsAt" > now() at time zone 'utc' then counts."endsAt" else excluded."endsAt" end
  returning count as current, extract(epoch from "endsAt" - now() at time zone 'utc')::float8 * 1000 as ttl`;

/** A store for the rate limit plugin that all processes count in. */
export function sharedCounts(pool: Pool): FastifyRateLimitStoreCtor {
  /** Until when each is over its limit, so that refusing a caller costs the database nothing. */
  const refused = new LRUCache<string, number>({ max: 5000 });

  async function count(key: string, windowMs: number, max: number): Promise<Count> {
    const ttl = (refused.get(key) ?? 0) - Date.now();
    if (ttl > 0) return { current: max + 1, ttl };
    const [counted] = (await pool.query({ name: 'count-request', text: COUNT, values: [key, windowMs] })).rows;
    if (counted.current > max) refused.set(key, Date.now() + counted.ttl);
    return counted;
  }

  return class Store implements FastifyRateLimitStore {
    #route = '';

    incr(key: string, done: (error: Error | null, count?: Count) => void, windowMs: number, max: number): void {
      count(hashOf(`${this.#route} ${key}`), windowMs, max).then((counted) => done(null, counted), done);
    }

    child(options: object): Store {
      const { method, url } = (options as { routeInfo: RouteOptions }).routeInfo;
      const store = new Store();
      store.#route = `${method} ${url}`;
      return store;
    }
  };
}

export async function deleteEndedCounts(pool: Pool): Promise<void> {
  await pool.query(`delete from rate_counts where "endsAt" < now() at time zone 'utc'`);
}
