import { createHash, randomUUID } from 'node:crypto';
import { RUN_LIMITS } from '@signalbox/graph';
import type { Pool } from 'pg';

/** One statement moves no more than this, so that other work gets its turn on the embedded database's one connection. */
const CHUNK_BYTES = 512 * 1024;

export type Bytes = Uint8Array | AsyncIterable<Uint8Array>;

export class TooLarge extends Error {}

export interface Written {
  id: string;
  sha256: string;
  size: number;
}

/** Stores bytes as they arrive, as a content that nothing refers to yet. No connection is held while a sender is slow. */
export async function writeContent(pool: Pool, bytes: Bytes): Promise<Written> {
  const id = randomUUID();
  const hash = createHash('sha256');
  let size = 0;
  let number = 0;
  await pool.query(`insert into file_contents (id, "createdAt") values ($1, now() at time zone 'utc')`, [id]);
  try {
    for await (const chunk of inChunks(bytes)) {
      size += chunk.length;
      if (size > RUN_LIMITS.fileBytes) throw new TooLarge();
      hash.update(chunk);
      await pool.query('insert into file_chunks ("contentId", number, bytes) values ($1, $2, $3)', [
        id,
        number++,
        chunk,
      ]);
    }
  } catch (error) {
    // If the database is what failed, the sweep deletes it.
    await dropContent(pool, id).catch(() => {});
    throw error;
  }
  return { id, sha256: hash.digest('hex'), size };
}

export async function dropContent(pool: Pool, id: string): Promise<void> {
  await pool.query('delete from file_contents where id = $1', [id]);
}

export async function* readContent(pool: Pool, id: string, size: number): AsyncGenerator<Buffer> {
  for (let number = 0, read = 0; read < size; number++) {
    const { rows } = await pool.query<{ bytes: Buffer }>(
      'select bytes from file_chunks where "contentId" = $1 and number = $2',
      [id, number],
    );
    if (!rows[0]) throw new Error('The file was deleted while it was being read');
    read += rows[0].bytes.length;
    yield rows[0].bytes;
  }
}

async function* inChunks(bytes: Bytes): AsyncGenerator<Buffer> {
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  for await (const piece of bytes instanceof Uint8Array ? [bytes] : bytes) {
    for (let taken = 0; taken < piece.length; ) {
      const part = piece.subarray(taken, taken + CHUNK_BYTES - filled);
      chunk.set(part, filled);
      taken += part.length;
      filled += part.length;
      if (filled < CHUNK_BYTES) continue;
      yield chunk;
      chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      filled = 0;
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled);
}
