import type { Pool, PoolClient } from 'pg';

/** A transaction for plain SQL. Everything else uses Prisma's `$transaction`. */
export async function inTransaction<T>(pool: Pool, work: (client: PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('begin');
    const result = await work(client);
    await client.query('commit');
    return result;
  } catch (error) {
    // If the connection is what failed, the server has rolled back already.
    await client.query('rollback').catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
