import { type FileRef, RUN_LIMITS, sizeInWords } from '@signalbox/graph';
import { api } from './client.ts';

/** One that is too large is refused here, before any of it is sent. */
export async function uploadFile(file: File): Promise<FileRef> {
  if (file.size > RUN_LIMITS.fileBytes)
    throw new Error(`“${file.name}” is over the limit of ${sizeInWords(RUN_LIMITS.fileBytes)} for a file.`);
  return api.post('/files', { query: { name: file.name }, file });
}
