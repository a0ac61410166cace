import { randomBytes } from 'node:crypto';
import type { Pool } from 'pg';

const TABLES = ['run_batches', 'run_commands', 'chat_views', 'chat_lines'];

/** The size of the rows that hold a run's log, commands and chat, as Postgres stores them. Indexes are not counted. */
export async function storedBytes(db: Pick<Pool, 'query'>, runId: string): Promise<number> {
  const sizes = TABLES.map((table) => `select pg_column_size(${table}.*) as size from ${table} where "runId" = $1`);
  return Number((await db.query(`select sum(size) from (${sizes.join(' union all ')}) sizes`, [runId])).rows[0].sum);
}

/** Random letters in words and paragraphs, so that compression gains less than on prose. */
export function newText(length: number): string {
  const letters = [...randomBytes(length)].map((byte, place) => {
    if (place % 250 === 249) return '\n';
    return byte < 40 ? ' ' : String.fromCharCode(97 + (byte % 26));
  });
  return `T${letters.slice(2).join('')}.`;
}
