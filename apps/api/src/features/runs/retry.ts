import {
  BAD_ENDS,
  hasEnded,
  isPreview,
  type RetryOptions,
  type RunSummary,
  wentWrong,
} from '@signalbox/contracts/runs';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { startIn } from '../../runtime/log/read-log.ts';
import { readSubject } from '../../runtime/log/summaries.ts';
import { collectAnswers } from '../../runtime/retries/collect-answers.ts';
import { readEarlierAnswers } from '../../runtime/retries/read-earlier-answers.ts';
import type { RunDeps } from './deps.ts';

/** The runs that `retryRun` takes and that have no retry yet. */
export const RETRIABLE: Prisma.RunWhereInput = {
  version: { not: null },
  chat: false,
  source: { not: 'request' },
  retriedAs: null,
  OR: [{ status: { in: BAD_ENDS } }, { flawed: true }],
};

export interface RetryOrder extends RetryOptions {
  startedBy: string;
}

/** Starts a run that takes over what succeeded in `earlier`. A run has one retry, and asking again gives that. */
export async function retryRun(deps: RunDeps, earlier: RunSummary, order: RetryOrder): Promise<RunSummary> {
  const { db, runs } = deps;
  const { id, flowId } = earlier;
  checkRetriable(earlier);
  const subject = await readSubject(db, id);
  const { version, pins } = order.version === 'published' ? await publishedOf(deps, flowId) : subject;
  const log = (await runs.log(id)).map(({ event }) => event);
  const { input, start: trigger, at } = startIn(log);
  const answers = collectAnswers(id, log, await readEarlierAnswers(db, earlier))
    // Another version may ask its reviewers about other values.
    .filter(({ isParked }) => !isParked || order.version !== 'published' || version === subject.version)
    .map((answer) => (answer.sentWith === undefined ? answer : { ...answer, mayResend: order.resendUnknown }));
  return runs.start({
    ...{ flowId, version, pins, input, trigger, startedBy: order.startedBy },
    source: 'retry',
    retry: { of: id, answers, at },
    idempotencyKey: hashOf(JSON.stringify(['retry', id])),
  });
}

function checkRetriable({ source, chat, status, failures }: RunSummary): void {
  const refuse = (message: string): never => {
    throw new ApiError(409, message, { code: 'not-retriable' });
  };
  if (isPreview(source)) refuse('A preview is not retried. Run it again from one of its steps.');
  if (chat || source === 'request') refuse('Nobody waits for this answer any more, so the run is not retried.');
  if (!hasEnded(status)) refuse('This run has not ended yet.');
  if (status === 'cancelled') refuse('This run was cancelled. Only one that went wrong can be retried.');
  if (!wentWrong({ status, failures })) refuse('Nothing failed in this run.');
}

async function publishedOf({ flows }: RunDeps, id: string): Promise<{ version: number; pins?: undefined }> {
  const published = await flows.published({ id });
  if (published) return { version: published.number };
  throw new ApiError(409, 'This flow is not published.', { code: 'not-published' });
}
