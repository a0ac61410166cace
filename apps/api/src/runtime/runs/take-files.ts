import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { isPreview } from '@signalbox/contracts/runs';
import type { EventOf } from '@signalbox/engine';
import { declaredFilesIn, type FileRef, fileIdsIn, inputsAt, isFileRef } from '@signalbox/graph';
import type { Pool } from 'pg';
import { visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { FileGrant, RunOrder } from './new-run.ts';

const FIND = `
  select id, name, type, size from files where id = any($1) and (id = any($2) or "uploadedBy" = $3 or exists (
    select from run_files join runs on runs.id = "runId" where "fileId" = files.id
      and (runs.id = $4 or "flowId" = $5 and ${visibleRunsSql('$6')})))`;
const HOLD = `
  with taken as (update files set "keepUntil" = null where id = any($2) returning id)
  insert into run_files ("runId", "fileId") select $1, id from taken on conflict do nothing`;

/**
 * The files that a new run begins with: those that it is given and that its grant covers. The input then tells the
 * truth about each, whatever name, type or size the caller wrote. Any other reference is mere data.
 */
export async function takeFiles(
  pool: Pool,
  order: RunOrder,
  first: EventOf<'run-started'>,
): Promise<{ first: EventOf<'run-started'>; fileIds: string[] }> {
  const { files: grant, setup, retry } = order;
  const files = await grantedFiles(pool, grant, [first, setup?.script, setup?.kept, retry?.inheritance]);
  if (!isPreview(order.source)) refuseStrangers(order, first, files);
  if (files.size === 0) return { first, fileIds: [] };
  return { first: { ...first, input: asStored(first.input, files) as JsonObject }, fileIds: [...files.keys()] };
}

/** The same for a value that a run is given on its way, such as a tester's reply. Gives the value as the run should have it. */
export async function takeFilesLater<Value>(pool: Pool, runId: string, grant: FileGrant, value: Value): Promise<Value> {
  const files = await grantedFiles(pool, grant, value);
  if (files.size === 0) return value;
  await pool.query(HOLD, [runId, [...files.keys()]]);
  return asStored(value as Json, files) as Value;
}

async function grantedFiles(pool: Pool, grant: FileGrant | undefined, given: unknown): Promise<Map<string, FileRef>> {
  const ids = grant ? fileIdsIn(JSON.stringify(given)) : [];
  if (!grant || ids.length === 0) return new Map();
  const { stored = [], uploadedBy, ofRun, ofFlow } = grant;
  const values = [ids, stored.map(({ id }) => id), uploadedBy, ofRun, ofFlow?.id, ofFlow?.hidden];
  const { rows } = await pool.query<FileRef>(FIND, values);
  return new Map(rows.map((file) => [file.id, file]));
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
