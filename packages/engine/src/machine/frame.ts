import type { Json, JsonObject, Value } from '@signalbox/conditions';
import {
  handsOff,
  itemPrefix,
  KeyMap,
  type Link,
  type StepNode,
  stepName,
  type WebhookRequest,
} from '@signalbox/graph';
import { itemAddress } from '../addresses.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { Waits } from '../compile/waits.ts';
import { RetracedExecution } from '../resume/retraced-execution.ts';
import { BranchScratchpad } from './branch-scratchpad.ts';
import { advanceTo } from './clock.ts';
import type { Work } from './coroutines.ts';
import { Dispatcher, type DispatcherClient } from './dispatcher.ts';
import { Execution } from './execution.ts';
import { LoopCounts } from './loop-counts.ts';
import { type Reached, stronger } from './outcomes.ts';
import { endsInDeny } from './review-gate.ts';
import type { RunContext } from './run-context.ts';
import type { Arrival, Contribution, Stop, View } from './view.ts';

/** One item of a For each, and what it starts with. */
export interface FrameItem {
  index: number;
  value: Json;
  body: StepNode[];
  stm: BranchScratchpad;
  trail: Contribution[];
}

export interface FrameOptions {
  run: RunContext;
  compiled: CompiledFlow;
  startId: string;
  /** Does a step's work and leaves it. */
  perform(execution: Execution): Work<void>;
  /** The `flow` step that called this flow, or the For each that runs this `item`. */
  caller?: Execution;
  item?: FrameItem;
  /** The run's input as a called flow reads it. */
  input?: JsonObject;
  /** A called flow doesn't see its caller's. */
  request: WebhookRequest | undefined;
  /** When it starts. */
  now: number;
  onClosed(): void;
}

const SKIP_REASONS_SHOWN = 3;

/** One flow being run: the run's own, one that it called, or a body for one item. */
export class Frame implements DispatcherClient {
  readonly run: RunContext;
  readonly compiled: CompiledFlow;
  readonly waits: Waits;
  readonly dispatcher: Dispatcher;
  /** Goes before every id in this frame's events. */
  readonly prefix: string;
  /** That of the step which called it, or empty. */
  readonly address: string;
  readonly options: FrameOptions;
  /** An item's writes stand above all that it was given. */
  readonly baseOrder: number;
  /** The execution that it started with. */
  first: Execution | undefined;
  reached: Reached | undefined;
  /** The failure that makes it end as failed. */
  stop: Stop | undefined;
  /** The first failure that took no Failure connection, whether or not it stopped anything. */
  unhandled: Stop | undefined;
  /** In an item, or a flow with outputs: what it was given, and all that its branches wrote. */
  written: BranchScratchpad;
  /** The latest time that any of its branches has come to. */
  now: number;
  /** Its result so far. */
  last: { result: Value | undefined; order: number } | undefined;
  /** How often each connection with a `maxRepeats` has passed. Loop-backs are counted along each branch instead. */
  passes: Map<string, number> | undefined;
  private readonly timesRun: (number | undefined)[];

  constructor(options: FrameOptions) {
    this.options = options;
    this.run = options.run;
    this.now = options.now;
    this.compiled = options.compiled;
    this.waits = options.compiled.waitsFrom(options.startId);
    const { caller, item } = options;
    this.prefix = caller ? (item ? itemPrefix(caller.id, item.index) : `${caller.id}/`) : '';
    this.address = caller ? (item ? itemAddress(caller.address, item.index) : caller.address) : '';
    this.baseOrder = caller && item ? caller.order : 0;
    this.written = item?.stm ?? new BranchScratchpad(KeyMap.empty(this.compiled.keys));
    const steps = (item?.body ?? this.waits.shape.top).length;
    this.timesRun = new Array(steps);
    this.dispatcher = new Dispatcher(this.waits, steps, this.run.coroutines, this);
  }

  /** `given` is what the first step sees, where that isn't a blank slate. */
  begin(given?: Partial<View>): void {
    this.run.history?.frames.add(this);
    const { item } = this.options;
    const view = {
      stm: this.written,
      previous: item?.value,
      failed: false,
      trail: item?.trail ?? [],
      round: 0,
      now: this.now,
      counts: LoopCounts.none(this.waits.limitedLoopBacks),
      ...given,
    };
    const starts = item ? item.body.slice(0, 1) : this.waits.shape.starts;
    for (const start of starts) this.dispatcher.arrive(start, { view, waysBack: [] });
    if (item && starts.length === 0) this.close();
  }

  hold(node: StepNode): void {
    if (this.run.failsClosed) this.run.reviewGate.isDenied ||= endsInDeny(node);
  }

  start(node: StepNode, arrival: Arrival): void {
    this.run.coroutines.spawn(this.execute(node, arrival));
  }

  /** Starts an execution, unless the loop cap forbids it. */
  enter(node: StepNode, arrival: Arrival, delegation?: { caller: Execution; task: string }): Execution | undefined {
    const timesBefore = this.timesRun[node.place] ?? 0;
    const { link, view } = arrival;
    const { heard } = this.run.conversation;
    const logged = this.run.history?.enter(this.prefix + node.step.id);
    const isOverCap = timesBefore > 0 && view.counts.stepsSince(heard) >= this.compiled.limits.maxLoopSteps;
    if (logged === 'capped' || (isOverCap && !logged)) return this.cap(node);
    const visit = timesBefore + 1;
    this.timesRun[node.place] = visit;
    const execution = logged
      ? new RetracedExecution(this, node, arrival, visit, logged)
      : new Execution(this, node, arrival, visit, ++this.run.executions);
    if (node.onLoop || (link && countsAsLoopStep(link))) execution.counts = execution.counts.withStep(heard);
    if (!link?.loopsBack) this.restartRepeats(execution);
    execution.isSubTask = delegation !== undefined;
    this.first ??= execution;
    execution.announce((delegation?.caller ?? this.options.caller)?.number, delegation?.task);
    this.run.watcher?.started(execution);
    return execution;
  }

  /** Starts the work that waits at a step, whose id is as events show it. False if none does. */
  startNow(id: string): boolean {
    const node = id.startsWith(this.prefix) ? this.waits.shape.node(id.slice(this.prefix.length)) : undefined;
    return node !== undefined && this.dispatcher.startNow(node);
  }

  /** A branch has come to an `end`, so steps that wait for the user no longer keep this flow open. */
  end(): void {
    this.run.endedFrames.add(this);
  }

  close(): void {
    this.run.history?.frames.delete(this);
    this.run.endedFrames.delete(this);
    this.run.conversation.dropListeners(this.prefix);
    this.options.onClosed();
  }

  /** Takes on the outcome of a flow that this one called. */
  adopt(reached: Reached): void {
    this.reached = stronger(this.reached, reached);
  }

  reach(reached: Reached): void {
    const { step, outcome, reason, message } = reached;
    this.adopt(reached);
    if (outcome === 'deny' && this.run.failsClosed) this.run.reviewGate.isDenied = true;
    this.run.emit({ type: 'outcome-reached', step, outcome, reason, ...(message && { message }) });
  }

  private *execute(node: StepNode, arrival: Arrival): Work<void> {
    if (this.run.history) yield* this.run.history.admit(this.prefix + node.step.id);
    const execution = this.enter(node, arrival);
    if (execution) yield* this.options.perform(execution);
    else for (const link of node.outgoing) this.dispatcher.miss(link, arrival.view);
    advanceTo(this, execution?.now);
    if (execution && this.options.item) this.gather(arrival.view.stm, execution.stm);
    this.dispatcher.release(node, execution ?? arrival.view);
  }

  /** Along a line of steps each has seen all that was written before it, and there is nothing to merge. */
  private gather(before: BranchScratchpad, after: BranchScratchpad): void {
    this.written = before === this.written ? after : this.written.mergedWith(after);
  }

  /** A loop that is entered anew has all of its repeats again. */
  private restartRepeats(head: Execution): void {
    for (const id of this.waits.loopAt(head.node)?.limited ?? [])
      head.counts = head.counts.withPasses(id, 0, head.order);
  }

  skip(node: StepNode, reasons: string[]): string {
    const workedAsDelegate = this.timesRun[node.place] !== undefined && handsOff(node.step);
    if (!workedAsDelegate) {
      const reason = [...new Set(reasons)].slice(0, SKIP_REASONS_SHOWN).join(' ');
      this.run.emit({ type: 'step-skipped', step: this.prefix + node.step.id, reason });
    }
    return `It comes after "${stepName(node.step)}", which ${workedAsDelegate ? 'only did a sub-task' : 'was skipped'}.`;
  }

  private cap(node: StepNode): undefined {
    const step = this.prefix + node.step.id;
    const limit = this.compiled.limits.maxLoopSteps;
    const reason = `The loop cap of ${limit} steps was reached, so "${stepName(node.step)}" does not run again.`;
    this.run.emit({ type: 'cap-reached', step, reason });
    this.run.conversation.silence.reachedCap(reason);
    if (this.run.failsClosed) this.reach({ step, outcome: 'review', reason, order: node.rank });
    else this.run.capped = true;
  }
}

function countsAsLoopStep(link: Link): boolean {
  return link.kind !== 'connection' && link.kind !== 'order';
}
