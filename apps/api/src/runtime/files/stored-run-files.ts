import { buffer } from 'node:stream/consumers';
import { noSuchFile, type RunFiles } from '@signalbox/providers/files/run-files';
import { CallProblem } from '@signalbox/providers/problem';
import { isDiskFull } from '../../platform/database/faults.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { despiteOutage } from '../log/outage.ts';
import type { FileStore } from './file-store.ts';

/** Each waits out an outage by itself. If it threw instead, the whole call would be made again, request and all. */
export function filesOfRun(store: FileStore, runId: string, signal: AbortSignal): RunFiles {
  return {
    read: (file) =>
      despiteOutage(async () => {
        const open = file.id === undefined ? undefined : await store.openInRun(runId, file.id);
        if (!open) throw noSuchFile(file);
        return buffer(open.chunks());
      }, signal),
    write: (file) =>
      despiteOutage(() => store.store(file, { runId }), signal).catch((error: unknown) => {
        if (isDiskFull(error)) throw new CallProblem(`"${file.name}" was not stored, as the server's disk is full.`);
        throw error instanceof ApiError ? new CallProblem(error.message) : error;
      }),
  };
}
