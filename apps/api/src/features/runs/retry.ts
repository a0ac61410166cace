import {
  BAD_ENDS,
  hasEnded,
  isPreview,
  type RetryOptions,
  type RunSummary,
  wentWrong,
} from '@signalbox/contracts/runs';
import { isTrigger } from '@signalbox/graph';
import type { Caller } from '../../platform/access/caller.ts';
import { usableBy } from '../../platform/access/visible-flows.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { startIn } from '../../runtime/log/read-log.ts';
import { newRunId } from '../../runtime/log/run-id.ts';
import { readSubject } from '../../runtime/log/summaries.ts';
import type { RunSubject } from '../../runtime/programs/programs.ts';
import { collectAnswers } from '../../runtime/retries/collect-answers.ts';
import { formerIdsOf } from '../../runtime/retries/former-ids.ts';
import { readEarlierAnswers } from '../../runtime/retries/read-earlier-answers.ts';
import { readLineage } from '../../runtime/runs/lineage.ts';
import { refuseToRun } from '../../runtime/runs/new-run.ts';
import type { RunDeps } from './deps.ts';

/** The runs that went wrong, can be retried, and have no retry yet. */
export const RETRIABLE: Prisma.RunWhereInput = {
  version: { not: null },
  chat: false,
  source: { not: 'request' },
  retriedAs: null,
  OR: [{ status: { in: BAD_ENDS } }, { flawed: true }],
};

/** It holds all that was done before it, so its own retry is the only way to finish without repeating that. */
export const CANCELLED_RETRY: Prisma.RunWhereInput = { source: 'retry', status: 'cancelled', retriedAs: null };

export interface RetryOrder extends RetryOptions {
  caller: Caller;
  /** As for a new run, so that an alert that retries can't go round for ever. */
  depth: number;
}

export interface Retried {
  run: RunSummary;
  /** False where the run had its one retry already. */
  isNew: boolean;
}

/** Starts a run that takes over what succeeded in `earlier`. */
export async function retryRun(deps: RunDeps, earlier: RunSummary, order: RetryOrder): Promise<Retried> {
  const { db, runs, programs } = deps;
  const { id: of, flowId } = earlier;
  const { caller, depth, resendUnknown = false } = order;
  checkRetriable(earlier);
  const made = await db.retry.findUnique({ where: { ofRunId: of }, select: { runId: true } });
  if (made) return { run: await runs.summary(made.runId), isNew: false };

  const ran = await readSubject(db, of);
  const subject = await subjectToRun(deps, ran, order);
  const log = (await runs.log(of)).map(({ event }) => event);
  const { input, request, start, at } = startIn(log);
  const inherited = await readEarlierAnswers(db, earlier);
  const isSame = runsTheSame(ran, subject);
  const answers = collectAnswers(of, log, inherited)
    // Another version may ask its reviewers about other values.
    .filter(({ isParked }) => !isParked || isSame)
    .map((answer) => (answer.sentWith === undefined ? answer : { ...answer, mayResend: resendUnknown }));
  const [before, after] = [await programs.ofPastRun(ran), await programs.ofRun(subject).catch(refuseToRun)];
  const formerIds = formerIdsOf(before, after, inherited.formerIds);
  const first = new Map(inherited.formerIds).get(start) ?? start;
  const startNow = formerIds.findLast(([, former]) => former === first)?.[0] ?? start;
  // A flow with no trigger starts at its first step, which a fix may have changed.
  const trigger = isSame || before.compiled.flow.steps.some(isTrigger) ? startNow : undefined;

  const id = newRunId();
  const { version, pins } = subject;
  const { name } = (await db.flow.findUnique({ where: { id: flowId }, select: { name: true } })) ?? notFound('flow');
  const details = { runId: of, retriedAs: id, version, resendUnknown };
  const audit = { actor: caller, action: 'run.retried', subject: name, subjectId: flowId, details } as const;
  const run = await runs.start({
    ...{ id, flowId, version, pins, input, request, trigger, depth, startedBy: caller.name },
    ...(await readLineage(db, of)),
    source: 'retry',
    files: { ofRun: of },
    retry: { of, inheritance: { answers, formerIds }, at, audit },
    idempotencyKey: hashOf(JSON.stringify(['retry', of])),
  });
  return { run, isNew: run.id === id };
}

function checkRetriable({ source, chat, status, failures }: RunSummary): void {
  const refuse = (message: string): never => {
    throw new ApiError(409, message, { code: 'not-retriable' });
  };
  if (isPreview(source)) refuse('A preview is not retried. Run it again from one of its steps.');
  if (chat || source === 'request') refuse('Nobody waits for this answer any more, so the run is not retried.');
  if (!hasEnded(status)) refuse('This run has not ended yet.');
  if (status === 'cancelled' && source === 'retry') return;
  if (status === 'cancelled') refuse('This run was cancelled. Only one that went wrong can be retried.');
  if (!wentWrong({ status, failures })) refuse('Nothing failed in this run.');
}

async function subjectToRun(deps: RunDeps, ran: RunSubject, { version, caller }: RetryOrder): Promise<RunSubject> {
  if (version !== 'published' && caller.kind === 'person') return checkStillUsable(deps, ran);
  const published = await publishedSubject(deps, ran.flowId);
  if (!published) throw new ApiError(409, 'This flow is not published.', { code: 'not-published' });
  if (version === 'published' || runsTheSame(ran, published)) return published;
  const message = 'A key can only run what is published, which has changed since this run.';
  throw new ApiError(403, `${message} Retry with "version": "published".`, { field: 'version' });
}

async function checkStillUsable({ db }: RunDeps, ran: RunSubject): Promise<RunSubject> {
  const called = ran.pins.map(({ flowId }) => flowId);
  if (!(await db.flow.count({ where: { id: { in: called }, NOT: usableBy(ran.flowId) } }))) return ran;
  const message = 'This run called a flow that this one can no longer use. Retry it on the published version.';
  throw new ApiError(409, message, { code: 'not-retriable' });
}

/** The published version, with those of the flows that it calls. */
export async function publishedSubject({ flows, programs }: RunDeps, flowId: string): Promise<RunSubject | undefined> {
  const version = (await flows.published({ id: flowId }))?.number;
  if (version === undefined) return undefined;
  const { pins } = await programs.ofVersion(flowId, version).catch(refuseToRun);
  return { flowId, version, pins };
}

export function runsTheSame(a: RunSubject, b: RunSubject): boolean {
  const callees = ({ pins }: RunSubject): string =>
    pins
      .map(({ flowId, version }) => `${flowId} ${version}`)
      .sort()
      .join();
  return a.version === b.version && callees(a) === callees(b);
}
