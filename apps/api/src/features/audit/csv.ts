import type { AuditEntry, AuditFilter } from '@signalbox/contracts/audit';
import { stringify } from 'csv-stringify/sync';
import type { Db } from '../../platform/database/database.ts';
import { searchAudit } from './search.ts';

const BATCH = 500;
const COLUMNS: (keyof AuditEntry)[] = [
  'at',
  'action',
  'outcome',
  'actorKind',
  'actorName',
  'subject',
  'subjectId',
  'details',
  'actorId',
  'actorEmail',
];

/** In batches, so that the size of the log doesn't matter. A cell that begins like a formula gets a `'` before it. */
export async function* auditCsv(db: Db, filter: AuditFilter): AsyncGenerator<string> {
  let cursor: string | undefined;
  do {
    const { entries, next } = await searchAudit(db, filter, BATCH, cursor);
    // Excel reads the file as UTF-8 only if it has the byte order mark.
    const start = { header: !cursor, bom: !cursor };
    yield stringify(entries, {
      ...start,
      columns: COLUMNS,
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: 'windows',
    });
    cursor = next ?? undefined;
  } while (cursor);
}
