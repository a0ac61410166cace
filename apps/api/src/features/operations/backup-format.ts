import type { ClientBase } from 'pg';

// A backup is gzipped JSON lines: a header, then batches of rows. Every value is Postgres's own text for it, so
// nothing is rounded or reordered, and any Postgres can read it back.

export const BACKUP_FORMAT = 'signalbox-backup-1';

export interface BackupHeader {
  format: typeof BACKUP_FORMAT;
  /** The schema that the rows fit. */
  migrations: string[];
}

export interface BackupBatch {
  table: string;
  columns: string[];
  rows: (string | null)[][];
}

/** Each table's stored columns, with their types. */
export async function columnsByTable(client: ClientBase): Promise<Map<string, Record<string, string>>> {
  const { rows } = await client.query<{ name: string; types: Record<string, string> }>(`
    select relname as name, json_object_agg(attname, format_type(atttypid, atttypmod) order by attnum) as types
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return new Map(rows.map(({ name, types }) => [name, types]));
}
