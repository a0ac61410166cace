import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { FileRef } from '@signalbox/graph';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { overLimit } from '../../runtime/files/upload.ts';
import { readSubject } from '../../runtime/log/summaries.ts';
import type { RunDeps } from './deps.ts';

/** An upload, and who says that it is theirs. */
export interface Attachment {
  id: string;
  uploadedBy: string;
}

/** It goes by the version that the chat began on. */
export async function checkTakesAttachments(
  { db, programs }: Pick<RunDeps, 'db' | 'programs'>,
  runId: string,
): Promise<void> {
  const { compiled } = await programs.ofPastRun(await readSubject(db, runId));
  if (!compiled.flow.settings?.attachments) refuse('This conversation does not take files.');
}

/** Lets the run open the upload, and keeps it for as long as the run. */
export async function attach(tx: Transaction, runId: string, { id, uploadedBy }: Attachment): Promise<FileRef> {
  const [file] = await tx.$queryRaw<FileRef[]>`
    update files set "keepUntil" = null where id = ${id} and "uploadedBy" = ${uploadedBy} returning id, name, type, size`;
  if (!file) refuse('This is not a file that you uploaded, or it is no longer kept. Attach it again.');
  if (file.size === 0) refuse(`"${file.name}" is empty.`);
  if (file.size > SERVER_LIMITS.attachmentBytes) throw overLimit(file.name, SERVER_LIMITS.attachmentBytes);
  await tx.runFile.createMany({ data: { runId, fileId: id }, skipDuplicates: true });
  return file;
}

function refuse(message: string): never {
  throw new ApiError(400, message, { field: 'file' });
}
