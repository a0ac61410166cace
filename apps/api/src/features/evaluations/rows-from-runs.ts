import { counted } from '@signalbox/conditions';
import type { DataSetFromRuns } from '@signalbox/contracts/evaluations';
import type { Rating } from '@signalbox/contracts/ratings';
import { isRunEvent, type LoggedEvent } from '@signalbox/contracts/run-log';
import { whyUnscriptable } from '@signalbox/engine';
import { type DataRow, EVALUATION_LIMITS, rowFromRun } from '@signalbox/engine/evaluations';
import { type Flow, sizeInWords } from '@signalbox/graph';
import type { Caller } from '../../platform/access/caller.ts';
import { usableBy } from '../../platform/access/visible-flows.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { conditionsOf } from '../../runtime/log/list-runs.ts';
import { readLog } from '../../runtime/log/read-log.ts';
import { emptyChat, observe } from '../chat/chat-view.ts';
import { rewiredVersions } from '../runs/rewired-versions.ts';
import type { SourcedRow } from './data-sets.ts';
import type { EvaluationDeps } from './deps.ts';

const LARGEST_ROW = 2 ** 20;

/** A chat that waits for its next message has said all that it will. Any other run that didn't complete has no answer. */
const HAS_ANSWERED = { OR: [{ status: 'completed' }, { status: 'waiting', chat: true }] };

/** Newest first. `leftOut` is for the person who asked. */
export async function rowsFromRuns(
  deps: EvaluationDeps,
  caller: Caller,
  flowId: string,
  { filter, limit }: DataSetFromRuns,
): Promise<{ rows: SourcedRow[]; leftOut?: string }> {
  const { db, database, flows } = deps;
  const { rating, source } = filter;
  const runs = await db.run.findMany({
    where: {
      flowId,
      AND: [
        ...conditionsOf(caller, filter, await rewiredVersions(deps, flowId, filter)),
        // Whoever sees the flow will see the rows, so none is made of a run that is hidden from some of them.
        { adminsOnly: false, OR: [{ originId: null }, { origin: usableBy(flowId) }] },
        rating || filter.status ? {} : HAS_ANSWERED,
        source ? {} : { version: { not: null } },
      ],
    },
    select: { id: true, version: true, ratings: { where: { rating }, orderBy: { position: 'desc' } } },
    orderBy: { id: 'desc' },
    take: limit,
  });
  const rows: SourcedRow[] = [];
  const unfit = new Set<string>();
  let characters = 0;
  for (const { id: runId, version, ratings } of runs) {
    if (rows.length >= limit) break;
    const log = (await readLog(database.pool, runId)).map(({ event }) => event);
    if (log.length === 0 || whyUnscriptable(log.filter(isRunEvent))) {
      unfit.add(runId);
      continue;
    }
    const flow = version === null ? await previewedFlow(deps, runId) : (await flows.version(flowId, version)).document;
    const made = rating
      ? ratings.map(({ position }) => rowOfReply(log, position, rating, flow))
      : [rowFromRun(log.filter(isRunEvent), flow)];
    for (const row of made.slice(0, limit - rows.length)) {
      const size = JSON.stringify(row).length;
      if (size > LARGEST_ROW) unfit.add(runId);
      else {
        characters += size;
        if (characters > EVALUATION_LIMITS.fileBytes) throw tooLarge(rows.length);
        rows.push({ row, runId });
      }
    }
  }
  const leftOut = `${counted(unfit.size, 'run')} made no row, for using pins, running one step alone, or holding more than ${sizeInWords(LARGEST_ROW)}.`;
  if (rows.length > 0) return { rows, ...(unfit.size > 0 && { leftOut }) };
  const none = rating ? `No reply of this flow is rated ${rating}.` : 'No run of this flow that has completed matches.';
  throw new ApiError(422, unfit.size > 0 ? leftOut : none, { code: 'no-rows' });
}

async function previewedFlow({ db }: EvaluationDeps, id: string): Promise<Flow> {
  const { setup } = await db.run.findUniqueOrThrow({ where: { id }, select: { setup: true } });
  return JSON.parse(String(setup)).flow;
}

/** The chat up to the reply at that place among its lines. A bad reply is nothing to expect again. */
function rowOfReply(log: LoggedEvent[], position: number, rating: Rating, flow: Flow): DataRow {
  const chat = emptyChat();
  const reply = log.findIndex((event) => observe(chat, [event]).length > 0 && chat.lines > position);
  const turnEnd = log.findIndex(
    (event, place) => place > reply && (event.type === 'said' ? event.role === 'user' : event.type === 'message-sent'),
  );
  const row = rowFromRun(log.slice(0, turnEnd < 0 ? undefined : turnEnd).filter(isRunEvent), flow);
  return rating === 'good' ? row : { ...row, expected: {} };
}

function tooLarge(fitting: number): ApiError {
  const limit = sizeInWords(EVALUATION_LIMITS.fileBytes);
  return new ApiError(413, `These runs hold more than the ${limit} that a data set may. The latest ${fitting} fit.`);
}
