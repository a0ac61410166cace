import type { Flow } from '@signalbox/graph';
import type { Change, Recorder } from './recorder.ts';

/** A moment in one person's history. */
export type Mark = number;

export interface UndoStep {
  name: string;
  /** As it was on the far side of the step. Flows share what didn't change, so these are cheap. */
  flow: Flow;
  /** The moment just before the step. */
  mark: Mark;
}

/** What was on screen. The selection is of hidden keys, so that it outlasts a rename. */
export interface Scene {
  flow: Flow;
  selection: string[];
}

type Step = UndoStep & Scene & { outlastsCancel?: boolean; changes: Change[] };

const UNDO_STEPS = 500;
const TYPING_PAUSE_MS = 1_500;

/** One person's undo steps. */
export class History {
  past: readonly Step[] = [];
  future: readonly Step[] = [];
  readonly #recorder: Recorder;
  #stepsMade: number;
  /** The run of typing that the next change may join. */
  #typing: { key: string; at: number } | undefined;

  /** `from` keeps the marks of an earlier history in this one's past. */
  constructor(recorder: Recorder, from: Mark = 0) {
    this.#recorder = recorder;
    this.#stepsMade = from;
  }

  /** Changes with one `key` and no pause between them are one step. */
  record(name: string, before: Scene & Pick<Step, 'outlastsCancel'>, changes: Change[], key?: string): void {
    const at = Date.now();
    const joins = this.#typing !== undefined && this.#typing.key === key && at - this.#typing.at < TYPING_PAUSE_MS;
    if (joins) this.past.at(-1)?.changes.push(...changes);
    else this.past = [...this.past.slice(1 - UNDO_STEPS), { name, ...before, changes, mark: this.#stepsMade++ }];
    if (this.future.length > 0) this.future = [];
    this.#typing = key === undefined ? undefined : { key, at };
  }

  endTyping(): void {
    this.#typing = undefined;
  }

  /** One step into the `past` (undo) or the `future` (redo), if there is one. Gives the selection there. */
  travel(direction: 'past' | 'future', now: Scene): string[] | undefined {
    const step = this[direction].at(-1);
    if (!step) return undefined;
    const behind = direction === 'past' ? 'future' : 'past';
    this.endTyping();
    this[direction] = this[direction].slice(0, -1);
    this[behind] = [...this[behind], { ...step, ...now, changes: this.#recorder.revert(step.changes) }];
    return step.selection;
  }

  mark(): Mark {
    this.endTyping();
    return this.#stepsMade;
  }

  /** Takes back the steps since the mark, as a step of its own. */
  cancel(mark: Mark, name: string, now: Scene): boolean {
    const changes = this.past.flatMap((step) => (step.mark >= mark && !step.outlastsCancel ? step.changes : []));
    if (changes.length > 0) this.record(name, now, this.#recorder.revert(changes));
    return changes.length > 0;
  }
}
