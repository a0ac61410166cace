import { Failure, type Json, type Value } from '@signalbox/conditions';
import type { Link, Outcome, StepNode } from '@signalbox/graph';
import { callDefinition } from '../call-kinds/registry.ts';
import type { Answer, AnswerTo, Call, CallKind, JudgeCall } from '../calls.ts';
import type { EventOf, FlowResponse, ItemEnding } from '../events.ts';
import type { Decision } from '../leaving/decide.ts';
import { send } from '../leaving/ways.ts';
import type { Saying } from '../machine/conversation.ts';
import type { Work } from '../machine/coroutines.ts';
import { Execution } from '../machine/execution.ts';
import type { Frame } from '../machine/frame.ts';
import type { CallRequest } from '../machine/run-context.ts';
import type { Arrival } from '../machine/view.ts';
import type { Ending } from '../steps/behaviour.ts';
import { decisionKey, type EffectEvent, type History, type LoggedVisit } from './history.ts';
import { isMoveAlong, wayOf } from './logged-moves.ts';
import { LogMismatchError } from './mismatch.ts';

const UNDECIDED_THEN: Decision = { verdict: 'false', reason: 'it was not decided at the time' };

/**
 * A visit that the log tells of. Its step's own code runs again, to rebuild what only that code holds. But what it
 * writes, says, decides, asks and moves along is taken from the log, until the log runs out.
 */
export class RetracedExecution extends Execution {
  private readonly history: History;
  private readonly logged: LoggedVisit;
  private readonly taken = new Set<Link>();
  private lastToolCall: Call | undefined;

  constructor(frame: Frame, node: StepNode, arrival: Arrival, visit: number, logged: LoggedVisit) {
    super(frame, node, arrival, visit, logged.number);
    this.history = logged.history;
    this.history.waysBack.set(this.id, this.waysBack);
    this.logged = logged;
  }

  override write(key: string, value: Value | undefined): void {
    if (this.isBehind) this.catchUp();
    else super.write(key, value);
  }

  override remark(text: string, saying: Saying): void {
    if (this.isBehind) this.catchUp();
    else super.remark(text, saying);
  }

  override respond(response: FlowResponse): void {
    if (this.isBehind) this.catchUp();
    else super.respond(response);
  }

  override reach(outcome: Outcome, reason: string, message?: string): void {
    if (this.isBehind) this.catchUp();
    else super.reach(outcome, reason, message);
  }

  override record(id: string, decision: Decision): Decision {
    const logged = this.logged.decisions.get(decisionKey(id, this.run.conversation.heard))?.shift();
    return logged ?? (this.history.isRetracing ? UNDECIDED_THEN : super.record(id, decision));
  }

  override mayTake(link: Link): boolean {
    if (!this.isBehind) return !this.taken.has(link);
    this.catchUp((event) => event.type === 'moved' && isMoveAlong(this, link, event));
    const { due } = this;
    if (due?.type !== 'moved') return false;
    this.logged.effects.dequeue();
    return true;
  }

  override finish(...ending: Parameters<Execution['finish']>): void {
    this.catchUp();
    if (this.due?.type === 'step-finished') this.logged.effects.dequeue();
    super.finish(...ending);
  }

  override hasAsked(kind: CallKind): boolean {
    const { due } = this;
    return due?.type === 'call-made' && due.call.kind === kind;
  }

  override recallList(today: Json[]): Json[] | Failure | undefined {
    const { items, finished } = this.logged;
    if (!items) return finished && failureOf(finished.result);
    const list = [...items.started, ...today.slice(items.started.length, items.count)];
    if (list.length < items.count) throw new LogMismatchError(this.id, 'had more items than it would have');
    return list;
  }

  override recallItem(index: number): ItemEnding | undefined {
    return this.logged.items?.endings[index];
  }

  override *listen(): Work<void> {
    yield* this.passOverQuestions();
    if (this.due) throw new LogMismatchError(this.id, 'went on, and would have waited for a message');
    yield* super.listen();
  }

  override *ask<Request extends CallRequest>(request: Request): Work<AnswerTo<Request['kind']>> {
    yield* this.passOverQuestions(request.kind);
    const { due } = this;
    let answer: Answer | undefined;
    if (due?.type === 'call-made' && isSameCall(due.call, request)) {
      answer = yield* this.awaitLogged(due.call);
      if (request.kind === 'judge') answer = inOrderOf(request, due.call as JudgeCall, answer as AnswerTo<'judge'>);
    } else answer = this.isBehind ? callDefinition(request.kind).answerIfNotLogged : yield* super.ask(request);
    if (!answer) throw new LogMismatchError(this.id, `would have made a call (${request.kind}), and never did`);
    return answer as AnswerTo<Request['kind']>;
  }

  /** Does the step's work, and gives its ending as the log has it. */
  *retrace(behave: (execution: Execution) => Work<Ending> | Ending): Work<Ending> {
    const { finished } = this.logged;
    let ending: Ending | undefined;
    try {
      const begun = behave(this);
      ending = Symbol.iterator in begun ? yield* begun : begun;
    } catch (error) {
      if (!(error instanceof LogMismatchError && finished)) throw error;
    }
    if (finished) {
      yield* this.playUpTo(finished);
      const result = finished.status === 'failed' ? failureOf(finished.result) : finished.result;
      ending = { ...ending, result: ending && ending.result === undefined ? undefined : result };
    } else if (this.isBehind) throw new LogMismatchError(this.id, 'would have finished, and never did');
    const sent = this.lastToolCall;
    return ending?.args && sent?.kind === 'tool' ? { ...ending, args: sent.args } : (ending as Ending);
  }

  /** Does again what the log has next, up to the step's next wait or its finish. */
  catchUp(stopsAt?: (event: EffectEvent) => boolean): void {
    for (let event = this.due; event && !stopsAt?.(event); event = this.due) {
      if (event.type === 'call-made' || event.type === 'step-finished') return;
      this.logged.effects.dequeue();
      if (event.type === 'wrote') super.write(event.key, this.writtenBy(event));
      else if (event.type === 'said') super.remark(event.text, event);
      else if (event.type === 'responded') super.respond(event.response);
      else if (event.type === 'moved') this.move(event);
      else super.reach(event.outcome, event.reason, event.message);
    }
  }

  private get isBehind(): boolean {
    return this.history.isRetracing || this.logged.effects.size > 0;
  }

  /** The next effect, unless it came after a message that is still to be taken up. */
  private get due(): EffectEvent | undefined {
    const effect = this.logged.effects.peek();
    return effect && effect.heard <= this.run.conversation.heard ? effect.event : undefined;
  }

  /** Catches up past any call that only informed, and that the step's code does not make, but for one of this `kind`. */
  private *passOverQuestions(kind?: CallKind): Work<void> {
    for (this.catchUp(); ; this.catchUp()) {
      const { due } = this;
      if (due?.type !== 'call-made' || due.call.kind === kind || !callDefinition(due.call.kind).answerIfNotLogged)
        return;
      if (kind && callDefinition(kind).answerIfNotLogged) return;
      yield* this.awaitLogged(due.call);
    }
  }

  /** For a step whose code now ends sooner than it did. */
  private *playUpTo(finished: EventOf<'step-finished'>): Work<void> {
    for (this.catchUp(); this.due !== finished; this.catchUp()) {
      const { due } = this;
      if (due?.type === 'call-made') yield* this.awaitLogged(due.call);
      else yield* super.listen();
    }
  }

  /** The call keeps its id and all that it asked, as that is what went out. */
  private *awaitLogged(call: Call): Work<Answer> {
    this.logged.effects.dequeue();
    this.nextAddress(call.kind);
    if (call.kind === 'tool') this.lastToolCall = call;
    return yield* this.run.answerTo(call, this, this.history.earlyAnswers.get(call.id));
  }

  private move(event: EventOf<'moved'>): void {
    const way = wayOf(this, event, this.history);
    this.taken.add(way.link);
    send(this, way);
  }

  /** A log holds a failure as plain JSON. It is the last thing that a failed step writes. */
  private writtenBy({ value }: EventOf<'wrote'>): Value | undefined {
    const next = this.logged.effects.peek()?.event;
    const isFailure = this.logged.finished?.status === 'failed' && next?.type !== 'wrote';
    return isFailure && value !== undefined ? failureOf(value) : value;
  }
}

function failureOf(logged: Json): Failure {
  const { error, errorStatus, errorBody } = logged as { error: string; errorStatus?: number; errorBody?: Json };
  return new Failure(error, errorStatus, errorBody);
}

function isSameCall(logged: Call, request: CallRequest): boolean {
  return logged.kind === 'tool' && request.kind === 'tool'
    ? logged.tool === request.tool
    : logged.kind === request.kind;
}

/** Answers go by their place, and the questions may have changed places. */
function inOrderOf(
  { questions }: Pick<JudgeCall, 'questions'>,
  logged: JudgeCall,
  answer: AnswerTo<'judge'>,
): AnswerTo<'judge'> {
  if ('error' in answer) return answer;
  const byKey = new Map(logged.questions.map(({ key }, place) => [key, answer.answers[place]]));
  return { ...answer, answers: questions.map(({ key }) => byKey.get(key) ?? { error: 'It gave no answer.' }) };
}
