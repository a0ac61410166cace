import { Failure, type Json, type JsonObject, type Scope, type Value } from '@signalbox/conditions';
import { definitionOf, type Link, type Outcome, type Step, type StepNode, stepName } from '@signalbox/graph';
import { CallOrdinals, stepAddress } from '../addresses.ts';
import type { AnswerTo, Call, CallError, CallKind } from '../calls.ts';
import type { EventOf, FlowResponse, ItemEnding } from '../events.ts';
import type { Decision } from '../leaving/decide.ts';
import type { BranchScratchpad } from './branch-scratchpad.ts';
import type { Saying } from './conversation.ts';
import type { Work } from './coroutines.ts';
import type { Frame } from './frame.ts';
import type { LoopCounts } from './loop-counts.ts';
import type { CallRequest, RunContext } from './run-context.ts';
import type { Arrival, Contribution, View, WayBack } from './view.ts';

/** One entry into one step. It is the scope that its conditions and templates read. */
export class Execution<S extends Step = Step> implements Scope, View {
  readonly frame: Frame;
  readonly run: RunContext;
  readonly node: StepNode;
  readonly step: S;
  /** The step's id as events show it. */
  readonly id: string;
  readonly number: number;
  /** Which entry into the step this is in its frame, from 1. */
  readonly visit: number;
  readonly waysBack: WayBack[];
  readonly input: JsonObject;
  readonly round: number;
  now: number;
  stm: BranchScratchpad;
  previous: Value | undefined;
  failed: boolean;
  trail: Contribution[];
  counts: LoopCounts;
  /** Its answer goes to the sub-agent that asked for it. */
  isSubTask = false;
  /** Whether the last tool call that this step's agent made failed. Unset until it makes one. */
  toolFailed: boolean | undefined;
  tookFailureWay = false;
  private ordinals: CallOrdinals | undefined;

  constructor(frame: Frame, node: StepNode, { view, waysBack }: Arrival, visit: number, number: number) {
    this.frame = frame;
    this.run = frame.run;
    this.node = node;
    this.step = node.step as S;
    this.id = frame.prefix + node.step.id;
    this.number = number;
    this.visit = visit;
    this.waysBack = waysBack;
    this.input = frame.options.input ?? frame.run.input;
    this.round = view.round;
    this.now = view.now;
    this.stm = view.stm;
    this.previous = view.previous;
    this.failed = view.failed;
    this.trail = view.trail;
    this.counts = view.counts;
    this.toolFailed = undefined;
    this.ordinals = undefined;
  }

  get request(): Json | undefined {
    return this.frame.options.request;
  }

  get env(): JsonObject | undefined {
    return this.run.env;
  }

  get name(): string {
    return stepName(this.step);
  }

  get isRepeat(): boolean {
    return this.visit > 1;
  }

  get address(): string {
    return stepAddress(this.frame.address, this.step.id, this.visit);
  }

  /** Grows along every path, and doesn't depend on timing. */
  get order(): number {
    return this.frame.baseOrder + this.round * this.frame.waits.shape.nodes.length + this.node.rank;
  }

  announce(caller: number | undefined, task: string | undefined): void {
    const event: EventOf<'step-started'> = { type: 'step-started', step: this.id, execution: this.number };
    if (this.previous !== undefined) event.previous = jsonOf(this.previous);
    if (caller !== undefined) event.caller = caller;
    if (this.frame.options.item) event.item = this.frame.options.item.index;
    if (task !== undefined) event.task = task;
    if (this.round > 0) event.round = this.round;
    this.run.emit(event);
  }

  ask<Request extends CallRequest>(request: Request): Work<AnswerTo<Request['kind']>> {
    const call = { id: this.nextAddress(request.kind), step: this.id, execution: this.number, ...request } as Call;
    return this.run.ask(call, this) as Work<AnswerTo<Request['kind']>>;
  }

  /** Whether that call would be no news, as it is in the log already. */
  hasAsked(_kind: CallKind): boolean {
    return false;
  }

  /** The list that a resumed For each had, given the one that it would have today. */
  recallList(_today: Json[]): Json[] | Failure | undefined {
    return undefined;
  }

  /** How an item ended, if that is in the log already. */
  recallItem(_index: number): ItemEnding | undefined {
    return undefined;
  }

  /** Says a reply to the user. Unless told otherwise, it cites what the answers in it did. */
  say(text: string, cited = this.run.citations.quotedIn(text)): void {
    if (text.trim() !== '') this.run.conversation.silence.answered();
    this.remark(text, { cited });
  }

  /** Says something that is no reply yet, such as "One moment", or what a person has written. */
  remark(text: string, saying: Saying): void {
    this.run.conversation.say(this.id, text, saying);
  }

  /** Tells the user how the chat stands. They need no other reply. */
  notify(text: string): void {
    this.run.conversation.silence.answered();
    this.remark(text, { notice: true });
  }

  respond(response: FlowResponse): void {
    this.run.respondedAt = this.name;
    this.run.emit({ type: 'responded', step: this.id, execution: this.number, response });
  }

  /** Waits for the user's next message. */
  listen(): Work<void> {
    return this.run.conversation.nextMessage(this.id, this);
  }

  /** Only a resumed run's log can forbid a way that has passed. */
  mayTake(_link: Link): boolean {
    return true;
  }

  /** With no value, clears the key. */
  write(key: string, value: Value | undefined): void {
    const order = Math.max(this.order, this.stm.writes.get(key)?.order ?? 0);
    this.stm = this.stm.with(key, { value, order, sequence: ++this.run.writes });
    if (this.frame.compiled.hasOutputs) this.frame.written = this.frame.written.mergedWith(this.stm);
    const event: EventOf<'wrote'> = {
      type: 'wrote',
      step: this.id,
      execution: this.number,
      key,
      order,
      value: jsonOf(value),
    };
    if (this.frame.prefix) event.nested = true;
    this.run.emit(event);
  }

  note(text: string): void {
    this.run.emit({ type: 'noted', step: this.id, execution: this.number, text });
  }

  /** `id` is that of the connection or step that carries the condition, with the frame's prefix. Go by what it gives. */
  record(id: string, decision: Decision): Decision {
    const { verdict, reason } = decision;
    this.run.emit({ type: 'decided', id, step: this.id, execution: this.number, verdict, reason });
    return decision;
  }

  reach(outcome: Outcome, reason: string, message?: string): void {
    this.frame.reach({ step: this.id, outcome, reason, message, order: this.order });
  }

  failTurn({ error, link }: CallError): void {
    this.run.conversation.silence.answered();
    this.run.conversation.files.stopShowing();
    this.run.emit({ type: 'turn-failed', step: this.id, execution: this.number, error, ...(link && { link }) });
  }

  /** From here on, `previous` is this step's result. */
  setResult(result: Value): void {
    this.previous = result;
    this.failed = result instanceof Failure || this.toolFailed === true;
  }

  /** With no `result`, it hands on what it was given. */
  finish(result: Value | undefined, details?: { args?: JsonObject; link?: string; pinned?: true }): void {
    const status = result instanceof Failure ? 'failed' : 'ok';
    if (result !== undefined) {
      this.setResult(result);
      this.trail = [{ step: this.step, result, earlier: this.trail }];
    }
    const shown = jsonOf(this.previous) ?? null;
    const event: EventOf<'step-finished'> = {
      type: 'step-finished',
      step: this.id,
      execution: this.number,
      status,
      result: shown,
    };
    if (details?.args) event.args = details.args;
    if (details?.link) event.link = details.link;
    if (details?.pinned) event.pinned = true;
    const { frame, order } = this;
    // An end has no result to hand to a calling step, but its message answers whoever started the run.
    const hasResult = definitionOf(this.step).leaves !== 'nothing' || (!frame.prefix && result !== null);
    const isLast = hasResult && !this.isSubTask && order >= (frame.last?.order ?? 0);
    if (isLast) frame.last = { result: this.previous, order };
    if (!isLast || frame.prefix || frame.compiled.hasOutputs) event.aside = true;
    this.run.emit(event);
    this.run.watcher?.finished(this, result);
  }

  protected nextAddress(kind: CallKind): string {
    this.ordinals ??= new CallOrdinals();
    return this.ordinals.next(this.address, kind);
  }
}

function jsonOf(value: Value | undefined): Json | undefined {
  return value instanceof Failure ? value.toJSON() : value;
}
