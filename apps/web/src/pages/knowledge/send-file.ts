import type { ErrorBody } from '@signalbox/contracts/errors';
import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import { urlOf } from '../../api/client.ts';

export const FILE_MEGABYTES = KNOWLEDGE_LIMITS.fileBytes / 2 ** 20;

/** It uses XMLHttpRequest, as `fetch` doesn't report an upload's progress. Every error names the file. */
export function sendFile(slug: string, file: File, onProgress: (share: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    if (file.size > KNOWLEDGE_LIMITS.fileBytes)
      throw new Error(`${file.name} is over the limit of ${FILE_MEGABYTES} MB.`);
    const request = new XMLHttpRequest();
    request.open('POST', urlOf('/knowledge/:slug/files', { params: { slug }, query: { name: file.name } }));
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 1);
    request.onloadend = () => {
      if (request.status === 201) return resolve();
      const { code, message = 'It did not reach the server.' } =
        (request.response as Partial<ErrorBody> | null)?.error ?? {};
      reject(new Error(code === 'unreadable' ? message : `${file.name} was not stored. ${message}`));
    };
    request.send(file);
  });
}
