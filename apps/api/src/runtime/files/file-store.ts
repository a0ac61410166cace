import { createHash } from 'node:crypto';
import { type FileRef, RUN_LIMITS } from '@signalbox/graph';
import { labelOf, newFileId } from '@signalbox/providers/files/label';
import { tooLargeMessage } from '@signalbox/providers/files/run-files';
import type { Pool } from 'pg';
import { visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { type Bytes, dropContent, readContent, TooLarge, writeContent } from './contents.ts';

/** How long an upload waits for a run to take it. */
export const UPLOAD_HOURS = 24;
const UNIQUE_VIOLATION = '23505';

export interface Incoming {
  name?: string;
  type?: string;
  bytes: Bytes;
}

export interface OpenFile {
  file: FileRef;
  /** Each is read from the database when it is asked for. */
  chunks(): AsyncGenerator<Buffer>;
}

/** A run holds its own file from the start. An upload is held by nothing until a run takes it. */
type Owner = { runId?: string; uploadedBy?: string };

const insertFile = (content: string): string => `
  with content as (${content}), file as (
    insert into files (id, name, type, size, "contentId", "uploadedBy", "keepUntil")
    select $2, $3, $4, $5, id, $6,
      case when $7::uuid is null then now() at time zone 'utc' + interval '${UPLOAD_HOURS} hours' end
    from content returning id
  ), held as (insert into run_files ("runId", "fileId") select $7, id from file where $7 is not null)
  select from file`;
const WITH_KNOWN_CONTENT = insertFile('select id from file_contents where sha256 = $1 for key share');
const WITH_NEW_CONTENT = insertFile('update file_contents set sha256 = $1 where id = $8 returning id');

const COLUMNS = 'id, name, type, size, "contentId"';

/** Keeps files in the database, so that every server has them and a backup holds them. */
export class FileStore {
  readonly #pool: Pool;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** Refuses a file that is over the limit with a 413, as soon as it has read that far. */
  async store({ bytes, ...given }: Incoming, owner: Owner = {}): Promise<FileRef> {
    const label = { id: newFileId(), ...labelOf(given) };
    try {
      if (bytes instanceof Uint8Array) {
        if (bytes.length > RUN_LIMITS.fileBytes) throw new TooLarge();
        const file = { ...label, size: bytes.length };
        const sha256 = createHash('sha256').update(bytes).digest('hex');
        if (await this.#insert(file, owner, sha256)) return file;
      }
      const { id, sha256, size } = await writeContent(this.#pool, bytes);
      const file = { ...label, size };
      while (!(await this.#insert(file, owner, sha256))) if (await this.#insert(file, owner, sha256, id)) return file;
      await dropContent(this.#pool, id);
      return file;
    } catch (error) {
      throw error instanceof TooLarge ? fileTooLarge(label.name) : error;
    }
  }

  /** Nothing unless this run holds it. */
  openInRun(runId: string, id: string): Promise<OpenFile | undefined> {
    return this.#open(id, 'exists (select from run_files where "fileId" = id and "runId" = $2)', runId);
  }

  /** An upload of the caller's own, or a file that is held by a run that they may see. */
  openForReader(callerId: string, hiddenFlowIds: string[], id: string): Promise<OpenFile | undefined> {
    const isHeld = `exists (
      select from run_files join runs on runs.id = "runId" where "fileId" = files.id and ${visibleRunsSql('$3')})`;
    return this.#open(id, `"uploadedBy" = $2 or ${isHeld}`, callerId, hiddenFlowIds);
  }

  /** Lets a running run open these too, of those that another run holds: for a run that calls another, and its answer. */
  async share(ids: string[], { from, to }: { from: string; to: string }): Promise<void> {
    if (ids.length === 0) return;
    await this.#pool.query(
      `insert into run_files ("runId", "fileId") select $3, "fileId" from run_files
       where "runId" = $2 and "fileId" = any($1) on conflict do nothing`,
      [ids, from, to],
    );
  }

  async #open(id: string, mayOpen: string, ...values: unknown[]): Promise<OpenFile | undefined> {
    const { rows } = await this.#pool.query<FileRef & { contentId: string }>(
      `select ${COLUMNS} from files where id = $1 and (${mayOpen})`,
      [id, ...values],
    );
    if (!rows[0]) return undefined;
    const { contentId, ...file } = rows[0];
    return { file, chunks: () => readContent(this.#pool, contentId, file.size) };
  }

  /** False if no content has this hash, or for a `newContent` if another has just been given it. */
  async #insert(file: FileRef, owner: Owner, sha256: string, newContent?: string): Promise<boolean> {
    const values = [sha256, file.id, file.name, file.type, file.size, owner.uploadedBy, owner.runId];
    if (!newContent) return (await this.#pool.query(WITH_KNOWN_CONTENT, values)).rowCount === 1;
    try {
      if ((await this.#pool.query(WITH_NEW_CONTENT, [...values, newContent])).rowCount === 1) return true;
    } catch (error) {
      if ((error as { code?: string }).code === UNIQUE_VIOLATION) return false;
      throw error;
    }
    throw new Error('The file was swept away before it was complete');
  }
}

export function fileTooLarge(name: string): ApiError {
  return new ApiError(413, tooLargeMessage(name), { code: 'file-too-large' });
}
