import { isRequestTrigger, type Outcome, requestAt, requestFrom } from '@signalbox/graph';
import type { Call } from '../calls.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import {
  type EngineEvent,
  type EventOf,
  type FilledOutputs,
  type FinalStatus,
  isOutsideEvent,
  type OutsideEvent,
  type RunEvent,
  type RunStatus,
} from '../events.ts';
import { LimitError, LogBudget } from '../limits.ts';
import { History } from '../resume/history.ts';
import { atOnce, type Sliced } from '../slices.ts';
import { perform } from '../steps/behaviours.ts';
import { describeReview } from '../steps/review.ts';
import { DEFAULT_START_TIME } from './clock.ts';
import type { Work } from './coroutines.ts';
import { Frame } from './frame.ts';
import { viewOf } from './given.ts';
import { WITHDRAWN } from './open-calls.ts';
import type { Reached } from './outcomes.ts';
import { outputsOf } from './outputs.ts';
import { RunContext } from './run-context.ts';
import { describeStop } from './view.ts';
import type { Watcher } from './watcher.ts';

/** A run in progress. It does no I/O and reads no clock: the same outside events always give the same run. */
export class Run {
  status: RunStatus = 'running';
  private readonly compiled: CompiledFlow;
  private readonly log = new LogBudget();
  private readonly watcher: Watcher | undefined;
  private frame: Frame | undefined;
  private history: History | undefined;

  constructor(compiled: CompiledFlow, watcher?: Watcher) {
    this.watcher = watcher;
    this.compiled = compiled;
  }

  /** The run as it stood after `events`. */
  static resume(compiled: CompiledFlow, events: RunEvent[]): Run {
    const run = new Run(compiled);
    atOnce(run.retrace(events));
    return run;
  }

  /**
   * Brings a new `Run` up to the end of a log, which is the truth about its past, and gives the events that follow.
   * Throws a `LogMismatchError` where it can't. A log `isCut` if it stops before a step that was about to start.
   */
  *retrace(events: readonly RunEvent[], isCut = false): Sliced<EngineEvent[]> {
    this.log.count(events);
    const history = new History(events, isCut);
    const following: EngineEvent[][] = [];
    this.history = history;
    for (const [place, logged] of events.entries()) {
      const event = logged.type === 'call-withdrawn' ? withdrawalOf(logged.call) : logged;
      if (!isOutsideEvent(event)) continue;
      if (event === logged) yield* this.catchUpTo(history, place);
      const isEarly = event.type === 'call-answered' && !this.frame?.run.calls.has(event.call);
      if (isEarly) history.earlyAnswers.set(event.call, event);
      else following.push(yield* this.take(event));
    }
    yield* this.catchUpTo(history, events.length);
    const { frame } = this;
    if (!frame || !history.isRetracing) return following.flat();
    history.close(this.isOver);
    // Today's rules may have something to add, such as withdrawing a review.
    if (!this.isOver) yield* this.advanceWithinLimits(frame);
    const added = frame.run.takeEvents();
    return added[0]?.type === 'run-waiting' ? [] : added;
  }

  get isOver(): boolean {
    return this.status !== 'running' && this.status !== 'waiting';
  }

  pendingCalls(): Call[] {
    return this.isOver ? [] : (this.frame?.run.calls.list() ?? []);
  }

  /** Gives the events that follow. One that comes too late, such as a second answer, changes nothing. */
  feed(event: OutsideEvent): EngineEvent[] {
    return atOnce(this.feedInSlices(event));
  }

  /** Nothing else may be fed until it is done. A run that is left halfway can't go on. */
  feedInSlices(event: OutsideEvent): Sliced<EngineEvent[]> {
    this.log.count([event]);
    return this.take(event);
  }

  private *catchUpTo(history: History, place: number): Sliced<void> {
    while (this.frame && this.status !== 'aborted' && history.startOverdue(place))
      yield* this.advanceWithinLimits(this.frame);
  }

  private *take(event: OutsideEvent): Sliced<EngineEvent[]> {
    if (event.type === 'run-started') this.frame ??= this.start(event);
    const { frame } = this;
    if (!frame || this.isOver) return [];
    const context = frame.run;
    if (event.type === 'call-answered' && !context.calls.answer(event.call, event.answer, event.at)) return [];
    if (event.type === 'message-sent') context.conversation.receive(event);
    if (event.type === 'cancel-requested') this.finish(context, 'cancelled');
    else yield* this.advanceWithinLimits(frame);
    return context.takeEvents();
  }

  private start(event: EventOf<'run-started'>): Frame {
    const { start, input, chat, pinned, given, at: now = DEFAULT_START_TIME } = event;
    const step = this.compiled.flow.steps.find(({ id }) => id === start);
    const run = new RunContext(input, chat, isRequestTrigger(step), this.log, this.history);
    run.standIns = { pinned };
    run.env = event.env;
    run.watcher = this.watcher;
    run.hasUser = event.user !== undefined;
    const onClosed = (): void => run.coroutines.spawn(this.conclude(frame));
    const request = given?.request ? requestFrom(given.request) : requestAt(step, event.request);
    const frame: Frame = new Frame({ run, compiled: this.compiled, startId: start, request, perform, now, onClosed });
    frame.begin(given && viewOf(given, this.compiled.keys));
    return frame;
  }

  private *advanceWithinLimits(frame: Frame): Sliced<void> {
    try {
      yield* this.advance(frame);
    } catch (thrown) {
      if (!(thrown instanceof LimitError)) throw thrown;
      const { run } = frame;
      // The end is news, also where the run had not caught up with its log.
      if (run.history) run.history.isRetracing = false;
      this.status = 'aborted';
      const outcome = run.failsClosed ? 'deny' : null;
      run.emit({ type: 'run-finished', status: 'aborted', outcome, message: thrown.message });
    }
  }

  /** Messages are taken up, and a request's reviewers asked, only when no model or tool is at work, whatever the timing. */
  private *advance(frame: Frame): Sliced<void> {
    const context = frame.run;
    const { calls, conversation, reviewGate } = context;
    for (;;) {
      yield* context.coroutines.drain();
      if (this.isOver) return;
      this.status = 'running';
      if (reviewGate.isDenied && !context.history?.isRetracing && withdrawReviews(context)) continue;
      if ((reviewGate.isDenied || !(calls.working || calls.isRetrying)) && reviewGate.release()) continue;
      if (calls.working) return;
      const spent = calls.hasParked ? undefined : innermost(context.endedFrames);
      if (spent) spent.close();
      else if (!conversation.deliver()) break;
    }
    this.status = 'waiting';
    context.emit({
      type: 'run-waiting',
      for: awaitedBy(context),
      outcome: outcomeSoFar(frame),
    });
  }

  /** A request that no branch approved or denied goes to the admins, whose decision is final. */
  private *conclude(frame: Frame): Work<void> {
    const { run, first } = frame;
    if (first && run.failsClosed && (frame.reached?.outcome ?? 'review') === 'review') {
      const step = first.id;
      if (!frame.reached) frame.reach({ step, outcome: 'review', reason: 'No rule approved or denied it.', order: 0 });
      const reason = frame.reached?.message || frame.reached?.reason || '';
      const review = yield* first.ask({ kind: 'review', ...run.takeReviewSlot(step), reviewers: [], reason });
      frame.reached = undefined;
      const outcome = review.decision === 'approved' ? 'approve' : 'deny';
      first.reach(outcome, describeReview(review), review.comment);
    }
    if (frame.stop) return this.fail(run, describeStop(frame.stop), frame.reached, frame.stop.step);
    const outputs = outputsOf(frame);
    if (outputs && 'error' in outputs) this.fail(run, outputs.error, frame.reached);
    else this.finish(run, run.capped ? 'capped' : 'completed', frame.reached, outputs);
  }

  /** A request's message is for its caller, who is told nothing of what is behind the policy. */
  private fail(context: RunContext, cause: string, reached: Reached | undefined, step?: string): void {
    this.status = 'failed';
    const message = context.failsClosed ? reached?.message : cause;
    const outcome = reached?.outcome ?? null;
    context.emit({
      type: 'run-finished',
      status: 'failed',
      outcome,
      ...(message && { message }),
      ...(step !== undefined && { step }),
    });
  }

  private finish(context: RunContext, status: FinalStatus, reached?: Reached, outputs?: FilledOutputs): void {
    this.status = status;
    const message = reached?.message;
    context.emit({
      type: 'run-finished',
      status,
      outcome: reached?.outcome ?? null,
      ...(message && { message }),
      ...(outputs && { outputs }),
    });
  }
}

function awaitedBy({ conversation, calls }: RunContext): EventOf<'run-waiting'>['for'] {
  if (conversation.listening) return 'message';
  if (conversation.attending.size > 0) return 'handover';
  return calls.needsPerson ? 'review' : 'timer';
}

function withdrawalOf(call: string): OutsideEvent {
  return { type: 'call-answered', call, answer: WITHDRAWN };
}

/** False if none was open. */
function withdrawReviews(context: RunContext): boolean {
  const reviews = context.calls.needsPerson ? context.calls.list().filter(({ kind }) => kind === 'review') : [];
  for (const { id } of reviews) {
    context.emit({ type: 'call-withdrawn', call: id });
    context.calls.answer(id, WITHDRAWN);
  }
  return reviews.length > 0;
}

function innermost<Each extends { prefix: string }>(frames: Set<Each>): Each | undefined {
  return [...frames].sort((a, b) => b.prefix.length - a.prefix.length)[0];
}

/** A request that waits for a person is never shown as approved. */
function outcomeSoFar({ run, reached }: Frame): Outcome | null {
  if (!run.failsClosed) return reached?.outcome ?? null;
  return reached?.outcome === 'deny' ? 'deny' : 'review';
}
