import { isRunEvent, type LoggedEvent } from '@signalbox/contracts/run-log';
import { hasEnded, isPreview, type RunSource } from '@signalbox/contracts/runs';
import {
  breachesIn,
  CannotRunError,
  type EventOf,
  refusePlaceholders,
  type StandIns,
  type StartOptions,
  startOf,
  withStandIns,
} from '@signalbox/engine';
import type { FileRef, Variables } from '@signalbox/graph';
import type { AuditEntry } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Asker } from '../log/asker.ts';
import type { NewRun } from '../log/insert-run.ts';
import { newRunId, timeOfRun } from '../log/run-id.ts';
import { Tally } from '../log/tally.ts';
import type { PreviewSetup } from '../programs/preview-setup.ts';
import type { Program } from '../programs/programs.ts';
import type { Inheritance } from '../retries/earlier-answers.ts';

/** Which of the files that its input mentions a new run may open. With none of these, it may open none. */
export interface FileGrant {
  /** Those that the request itself brought. */
  stored?: FileRef[];
  /** Those that this person or key uploaded. */
  uploadedBy?: string;
  /** Those that this run holds. */
  ofRun?: string;
  /** Those that a run of this flow holds, unless one of the `hidden` flows led to it. */
  ofFlow?: { id: string; hidden: string[] };
}

export interface RunOrder extends StartOptions {
  id?: string;
  flowId: string;
  version: number | null;
  program: Program;
  source: RunSource;
  startedBy?: string;
  setup?: PreviewSetup;
  /** Only a preview takes these. */
  standIns?: StandIns;
  idempotencyKey?: string;
  asker?: Asker;
  /** A preview led to it, so its `user` is a tester's word. */
  fromPreview?: boolean;
  /** The run whose input it takes. It is hidden from those whom that one is hidden from. */
  copyOf?: string;
  files?: FileGrant;
  /** How many runs led to this one by calling Signalbox itself. */
  depth?: number;
  /** `at` is when the run that it retries began. Its clock starts there, so that what was done is asked alike. */
  retry?: { of: string; inheritance: Inheritance; at?: number; audit: AuditEntry };
}

/** Turns the engine's refusals into the API's, naming the field at fault. */
export function refuseToRun(error: unknown): never {
  if (!(error instanceof CannotRunError)) throw error;
  const [fault] = error.faults;
  throw new ApiError(400, error.message, {
    code: fault ? 'bad-input' : 'cannot-run',
    ...(fault && { field: fault.field, details: { faults: error.faults } }),
  });
}

/** A rehearsal keeps its script's time. */
function startTimeOf({ source, setup, retry }: RunOrder): number | undefined {
  if (source !== 'rehearsal') return retry?.at ?? Date.now();
  return setup?.script?.now === undefined ? undefined : Date.parse(setup.script.now);
}

/** Only a rehearsal takes its script's. In a real preview, a tester could send a tool's call elsewhere with them. */
function variablesOf({ source, setup, env }: RunOrder): Variables | undefined {
  return source === 'rehearsal' ? { ...env, ...setup?.script?.env } : env;
}

export function firstEventOf(order: RunOrder): EventOf<'run-started'> {
  try {
    const { program, source, standIns } = order;
    if (source !== 'rehearsal') refusePlaceholders(program.compiled);
    const start = startOf(program.compiled, { ...order, env: variablesOf(order), at: startTimeOf(order) });
    return standIns && isPreview(source) ? withStandIns(program.compiled, start, standIns) : start;
  } catch (error) {
    return refuseToRun(error);
  }
}

/** `later` is the rest of the log, for a run that needs no worker. */
export function newRun(order: RunOrder, first: EventOf<'run-started'>, later: LoggedEvent[] = []): NewRun {
  const { id = newRunId(), flowId, version, source, setup, idempotencyKey, asker, startedBy = null } = order;
  const events = [first, ...later];
  const tally = new Tally();
  for (const event of events) tally.add(event);
  const breaches = tally.ending ? breachesIn(order.program.compiled, events.filter(isRunEvent)) : [];
  const progress = tally.progress(tally.ending ?? 'queued', { breaches });
  const { status, outcome, failures, brokenGuarantees = [], inputTokens, outputTokens } = progress;
  const createdAt = timeOfRun(id).toISOString();
  return {
    summary: {
      ...{ id, flowId, version, source, trigger: first.start, chat: first.chat, startedBy },
      ...{ status, outcome, failures, brokenGuarantees, inputTokens, outputTokens, cost: 0 },
      ...{ createdAt, waitingUntil: null, finishedAt: hasEnded(status) ? createdAt : null },
    },
    subject: { flowId, version, pins: order.program.pins, setup },
    progress,
    events,
    idempotencyKey,
    asker,
    userId: first.user,
    fromPreview: order.fromPreview || isPreview(source),
    copyOf: order.copyOf,
    depth: order.depth,
    retry: order.retry && {
      of: order.retry.of,
      answers: JSON.stringify(order.retry.inheritance),
      audit: order.retry.audit,
    },
  };
}
