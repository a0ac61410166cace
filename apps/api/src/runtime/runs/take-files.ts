import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { isPreview } from '@signalbox/contracts/runs';
import type { EventOf } from '@signalbox/engine';
import { declaredFilesIn, type FileRef, fileIdsIn, inputsAt, isFileRef } from '@signalbox/graph';
import type { Pool } from 'pg';
import { ApiError } from '../../platform/http/api-error.ts';
import type { RunOrder } from './new-run.ts';

const FIND = `
  select id, name, type, size from files where id = any($1) and (id = any($2) or "uploadedBy" = $3 or exists (
    select from run_files join runs on runs.id = "runId" where "fileId" = files.id and (runs.id = $4 or "flowId" = $5)))`;

/**
 * The files that a new run begins with: those that it is given and that its grant covers. The input then tells the
 * truth about each, whatever name, type or size the caller wrote. Any other reference is mere data.
 */
export async function takeFiles(
  pool: Pool,
  order: RunOrder,
  first: EventOf<'run-started'>,
): Promise<{ first: EventOf<'run-started'>; fileIds: string[] }> {
  const files = new Map((await grantedFiles(pool, order, first)).map((file) => [file.id, file]));
  if (!isPreview(order.source)) refuseStrangers(order, first, files);
  if (files.size === 0) return { first, fileIds: [] };
  return { first: { ...first, input: asStored(first.input, files) as JsonObject }, fileIds: [...files.keys()] };
}

async function grantedFiles(pool: Pool, order: RunOrder, first: EventOf<'run-started'>): Promise<FileRef[]> {
  const { files: grant, setup, retry } = order;
  const ids = grant ? fileIdsIn(JSON.stringify([first, setup?.script, setup?.kept, retry?.inheritance])) : [];
  if (!grant || ids.length === 0) return [];
  const { stored = [], uploadedBy, ofRun, ofFlow } = grant;
  return (await pool.query<FileRef>(FIND, [ids, stored.map(({ id }) => id), uploadedBy, ofRun, ofFlow])).rows;
}

/** A preview may do with a stand-in. A real run would fail part of the way, or decide on a name that anyone wrote. */
function refuseStrangers({ program }: RunOrder, first: EventOf<'run-started'>, files: Map<string, FileRef>): void {
  const { flow } = program.compiled;
  const start = flow.steps.find(({ id }) => id === first.start);
  const stranger = declaredFilesIn(inputsAt(flow, start) ?? {}, first.input).find(
    ({ file }) => !files.has(file.id ?? ''),
  );
  if (!stranger) return;
  const message = `"${stranger.path}" is not a file that you uploaded, or it is no longer kept. Send the file itself.`;
  throw new ApiError(400, `The input can't be used: ${message}`, { code: 'bad-input', field: stranger.field });
}

function asStored(value: Json, files: Map<string, FileRef>): Json {
  if (Array.isArray(value)) return value.map((item) => asStored(item, files));
  if (!isObject(value)) return value;
  if (isFileRef(value)) return files.get(value.id) ?? value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, asStored(member, files)]));
}
