import type { Pool } from 'pg';

/** A lost connection fails its own query and is replaced. With no listener it would end the process as well. */
export function surviveLostConnections(pool: Pool): Pool {
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}
