import { applyEdits, type Edit, type Flow } from '@signalbox/graph';
import type { ApplyOptions, FlowChange, LiveFlow, Mark, UndoStep } from '@signalbox/live';
import { mergeFlows } from './merge-flows.ts';

type Step = UndoStep & { selection: string[]; outlastsCancel?: boolean };

/**
 * Stands in for the shared document until that has loaded, so that the first picture can be edited at once. It keeps
 * whole flows, and `handOver` makes the same changes in the shared one.
 */
export class EarlyDocument {
  past: Step[] = [];
  future: Step[] = [];
  #typing?: string;
  #listener?: (change: FlowChange) => void;

  constructor(public flow: Flow) {}

  subscribe(listener: (change: FlowChange) => void): void {
    this.#listener = listener;
  }

  apply(name: string, edits: Edit[], { coalesce, selection = [], outlastsCancel }: ApplyOptions = {}): boolean {
    const next = applyEdits(this.flow, edits);
    if (next === this.flow) return false;
    const key = coalesce === true ? name : coalesce || undefined;
    if (key === undefined || key !== this.#typing)
      this.past = [...this.past, { name, flow: this.flow, selection, outlastsCancel, mark: this.mark() }];
    [this.#typing, this.future] = [key, []];
    this.#show(next);
    return true;
  }

  undo(selection: string[]): string[] | undefined {
    return this.#travel('past', 'future', selection);
  }

  redo(selection: string[]): string[] | undefined {
    return this.#travel('future', 'past', selection);
  }

  endTyping(): void {
    this.#typing = undefined;
  }

  /** Below zero, so that none is taken for a mark of the shared document. */
  mark(): Mark {
    this.endTyping();
    return -1 - this.past.length;
  }

  cancel(mark: Mark, name: string, selection: string[]): boolean {
    const from = this.past.findIndex((step) => step.mark === mark);
    let flow = this.past[from]?.flow;
    if (!flow) return false;
    for (const [at, step] of this.past.entries()) {
      if (at >= from && step.outlastsCancel) flow = mergeFlows(step.flow, this.#after(at), flow);
    }
    return this.apply(name, [{ type: 'replaceFlow', flow }], { selection });
  }

  /** Repeats each undo step on the shared document. Gives what the marks that were made here are there. */
  handOver(live: LiveFlow): Map<Mark, Mark> {
    const marks = new Map<Mark, Mark>();
    for (const [at, { name, flow, selection, outlastsCancel, mark }] of this.past.entries()) {
      marks.set(mark, live.mark());
      const merged = mergeFlows(flow, this.#after(at), live.flow);
      live.apply(name, [{ type: 'replaceFlow', flow: merged }], { selection, outlastsCancel });
    }
    return marks.set(this.mark(), live.mark());
  }

  #after(step: number): Flow {
    return this.past[step + 1]?.flow ?? this.flow;
  }

  #travel(from: 'past' | 'future', to: 'past' | 'future', selection: string[]): string[] | undefined {
    const step = this[from].at(-1);
    if (!step) return undefined;
    this.endTyping();
    this[from] = this[from].slice(0, -1);
    this[to] = [...this[to], { ...step, flow: this.flow, selection }];
    this.#show(step.flow);
    return step.selection;
  }

  #show(flow: Flow): void {
    const renamed = renamedSteps(this.flow, flow);
    this.flow = flow;
    this.#listener?.({ origin: 'local', renamed });
  }
}

/** A new step's id follows its name. It then stands in the same place, and no other id has changed. */
function renamedSteps({ steps: before }: Flow, { steps: now }: Flow): Map<string, string> {
  const pairs = now.flatMap(({ id }, at): [string, string][] =>
    before[at]?.id === id ? [] : [[before[at]?.id ?? '', id]],
  );
  return new Map(before.length === now.length && pairs.length === 1 ? pairs : []);
}
