import type { KeyScope } from '@signalbox/contracts/keys';
import type { KeyHolder } from '../../platform/access/caller.ts';
import type { Platform } from '../../platform/platform.ts';

/** How exact "last used" is. Noting every use would add a write to each request. */
const NOTE_USE_MS = 60_000;

interface Row {
  id: string;
  name: string;
  scopes: KeyScope[];
  flowIds: string[] | null;
  expiresAt: Date | null;
  lastUsedAt: Date | null;
}

/** Every call of the API begins here, so it is a prepared statement. */
export async function findKey(
  { database, db }: Pick<Platform, 'database' | 'db'>,
  hash: string,
): Promise<KeyHolder | undefined> {
  const { rows } = await database.pool.query<Row>({
    name: 'find-key',
    text: `
      select id, name, scopes, case when "isLimited" then "flowIds" end as "flowIds",
        "expiresAt" at time zone 'utc' as "expiresAt", "lastUsedAt" at time zone 'utc' as "lastUsedAt"
      from api_keys where hash = $1`,
    values: [hash],
  });
  if (!rows[0]) return undefined;
  const { lastUsedAt, ...key } = rows[0];
  if (Date.now() - (lastUsedAt?.getTime() ?? 0) > NOTE_USE_MS) {
    await db.apiKey.updateMany({ where: { hash }, data: { lastUsedAt: new Date() } });
  }
  return { kind: 'api-key', ...key };
}
