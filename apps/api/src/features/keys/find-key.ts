import type { KeyHolder } from '../../platform/access/caller.ts';
import type { Platform } from '../../platform/platform.ts';

/** How exact "last used" is. Noting every use would add a write to each request. */
const NOTE_USE_MS = 60_000;

/** Every call of the API begins here, so it is a prepared statement. */
export async function findKey(
  { database, db }: Pick<Platform, 'database' | 'db'>,
  hash: string,
): Promise<KeyHolder | undefined> {
  const { rows } = await database.pool.query<{ id: string; name: string; lastUsedAt: Date | null }>({
    name: 'find-key',
    text: `select id, name, "lastUsedAt" at time zone 'utc' as "lastUsedAt" from api_keys where hash = $1`,
    values: [hash],
  });
  const [key] = rows;
  if (!key) return undefined;
  if (Date.now() - (key.lastUsedAt?.getTime() ?? 0) > NOTE_USE_MS) {
    await db.apiKey.updateMany({ where: { hash }, data: { lastUsedAt: new Date() } });
  }
  return { kind: 'api-key', id: key.id, name: key.name };
}
