import { Failure, type Json } from '@signalbox/conditions';
import { itemsOf, type StepOf } from '@signalbox/graph';
import { sharedWork } from '../agents/context.ts';
import type { ItemEnding } from '../events.ts';
import { advanceTo } from '../machine/clock.ts';
import { until, type Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { Frame, type FrameItem } from '../machine/frame.ts';
import { type Reached, stronger } from '../machine/outcomes.ts';
import { type Contribution, describeStop } from '../machine/view.ts';
import { Filler } from '../templates/fill.ts';
import { failedAtLimit } from './behaviour.ts';

/** One For each going through its list. Each item is a frame of its own, which is let go once it has ended. */
export class Items {
  private readonly each: Execution<StepOf<'each'>>;
  private readonly list: Json[];
  private readonly keys: { as: string; indexAs: string };
  private readonly trail: Contribution[];
  private readonly endings: ItemEnding[];
  private reached: Reached | undefined;
  private started = 0;
  private ended = 0;
  private onAllEnded: (() => void) | undefined;

  constructor(each: Execution<StepOf<'each'>>, list: Json[]) {
    this.each = each;
    this.list = list;
    const { as, indexAs } = itemsOf(each.step) as Items['keys'];
    this.keys = { as, indexAs };
    this.endings = new Array(list.length);
    this.trail = sharedWork(each);
  }

  /** Gives how each item ended, in the list's order, and the strongest outcome that any of them reached. */
  *run(concurrency: number): Work<{ endings: ItemEnding[]; reached: Reached | undefined }> {
    const { each, list } = this;
    each.run.emit({ type: 'items-found', step: each.id, execution: each.number, count: list.length, ...this.keys });
    if (list.length > 0) {
      yield* until<void>((resume) => {
        this.onAllEnded = resume;
        while (this.started < Math.min(concurrency, list.length)) this.startNext(each.now);
      });
    }
    return { endings: this.endings, reached: this.reached };
  }

  private startNext(now: number): void {
    const { each } = this;
    const { run, compiled, startId, perform, input, request } = each.frame.options;
    const index = this.started++;
    const item = this.startOf(index, this.list[index] as Json);
    run.emit({ type: 'item-started', step: each.id, execution: each.number, index, item: item.value });
    const onClosed = (): void => run.coroutines.later(() => this.end(frame, item));
    const frame: Frame = new Frame({
      run,
      compiled,
      startId,
      perform,
      caller: each,
      input,
      request,
      now,
      item,
      onClosed,
    });
    frame.begin();
  }

  /** The next item starts when this one, whose place it takes, has ended. */
  private end(frame: Frame, { index, value }: FrameItem): void {
    const { each, list } = this;
    const ending = each.recallItem(index) ?? this.endingOf(frame, value);
    this.endings[index] = ending;
    each.run.emit({ type: 'item-finished', step: each.id, execution: each.number, index, ...ending });
    advanceTo(each, frame.now);
    if (frame.reached) this.reached = stronger(this.reached, { ...frame.reached, order: index });
    if (this.started < list.length) this.startNext(frame.now);
    if (++this.ended === list.length) this.onAllEnded?.();
  }

  private startOf(index: number, value: Json): FrameItem {
    const { step, order, run, node } = this.each;
    const { as, indexAs } = this.keys;
    const stm = this.each.stm
      .with(indexAs, { value: index, order, sequence: ++run.writes })
      .with(as, { value, order, sequence: ++run.writes });
    const trail = [{ step, title: 'The item', result: value, earlier: this.trail }];
    return { index, value, stm, trail, body: node.body?.nodes ?? [] };
  }

  private endingOf(frame: Frame, item: Json): ItemEnding {
    const { unhandled, last, written: stm, now } = frame;
    if (unhandled) return { status: 'failed', error: describeStop(unhandled), failedAt: unhandled.step };
    const previous = last ? last.result : item;
    const { step, input, request, env } = this.each;
    // A failure that was handled is no result.
    if (step.collect === undefined || step.collect === '')
      return previous === undefined || previous instanceof Failure ? LEFT_OUT : { status: 'ok', result: previous };
    try {
      const filler = new Filler({
        input,
        request,
        env,
        previous,
        stm,
        now,
        frame,
        note: (text) => this.each.note(text),
      });
      const result = filler.data(step.collect);
      return filler.missing.length > 0 ? LEFT_OUT : { status: 'ok', result };
    } catch (thrown) {
      const { error } = failedAtLimit(thrown).result as Failure;
      return { status: 'failed', error: `Its result could not be collected. ${error}` };
    }
  }
}

const LEFT_OUT: ItemEnding = { status: 'left-out' };
