import { applyEdits, type Edit, emptyFlow, type Flow } from '@signalbox/graph';
import { FlowDocument } from './document/flow-document.ts';
import { LISTS } from './document/references.ts';
import type { View } from './document/view.ts';
import { History, type Mark, type Scene, type UndoStep } from './history/history.ts';
import { Recorder } from './history/recorder.ts';
import { Listeners } from './listeners.ts';

export interface ApplyOptions {
  /** Joins a run of typing into one undo step: `true` for edits of the same name, or a key of your own. */
  coalesce?: boolean | string;
  /** What was selected before the edits. Undo gives it back. */
  selection?: string[];
  /** `cancel` leaves these edits alone. */
  outlastsCancel?: boolean;
}

export interface FlowChange {
  /** After a `reset` the flow is another document, with nothing to undo. */
  origin: 'local' | 'remote' | 'reset';
  /** The new id of each step, connection and note whose id changed, by its old one. */
  renamed: ReadonlyMap<string, string>;
}

/** One person's copy of a shared flow, with their own history. */
export class LiveFlow {
  readonly #changes = new Listeners<FlowChange>();
  readonly #updates = new Listeners<Uint8Array>();
  #document!: FlowDocument;
  #recorder!: Recorder;
  #history!: History;
  #keys: { ids: View['ids']; byId: Map<string, string> } | undefined;

  /** Hears of each change to `flow`, `past` or `future`. */
  readonly subscribe = this.#changes.add;
  /** Hears the updates that this person's edits make, which the others need. */
  readonly onUpdate = this.#updates.add;

  constructor(flow: Flow = emptyFlow('')) {
    this.reset(new FlowDocument(FlowDocument.seed(flow)));
  }

  /** What didn't change keeps its identity from one flow to the next. */
  get flow(): Flow {
    return this.#document.flow;
  }

  get document(): FlowDocument {
    return this.#document;
  }

  get past(): readonly UndoStep[] {
    return this.#history.past;
  }

  get future(): readonly UndoStep[] {
    return this.#history.future;
  }

  /** `name` is what Undo calls it. Gives whether the flow changed. */
  apply(name: string, edits: Edit[], { coalesce, selection = [], outlastsCancel }: ApplyOptions = {}): boolean {
    const { view } = this.#document;
    const next = applyEdits(view.flow, edits);
    if (next === view.flow) return false;
    const before = { ...this.#scene(selection), outlastsCancel };
    const change = this.#recorder.write(next, edits);
    if (this.flow === view.flow) return false;
    this.#history.record(name, before, [change], coalesce === true ? name : coalesce || undefined);
    this.#announce('local', view);
    return true;
  }

  /** Takes what is selected now, and gives what to select, or nothing if there was no step to take. */
  undo(selection: string[] = []): string[] | undefined {
    return this.#travel('past', selection);
  }

  redo(selection: string[] = []): string[] | undefined {
    return this.#travel('future', selection);
  }

  endTyping(): void {
    this.#history.endTyping();
  }

  mark(): Mark {
    return this.#history.mark();
  }

  /** Takes back this person's edits since the mark, as one step that can be undone. Other people's stay. */
  cancel(mark: Mark, name: string, selection: string[] = []): boolean {
    const { view } = this.#document;
    const hadEdits = this.#history.cancel(mark, name, this.#scene(selection));
    if (hadEdits) this.#announce('local', view);
    return hadEdits;
  }

  /** The hidden identity of a step, connection or note. It is the same for everyone, and a rename keeps it. */
  keyOf(id: string): string | undefined {
    const { view } = this.#document;
    if (this.#keys?.ids !== view.ids) {
      const pairs = drawnKeysOf(view).map((key): [string, string] => [view.ids.get(key) as string, key]);
      this.#keys = { ids: view.ids, byId: new Map(pairs.reverse()) };
    }
    return this.#keys.byId.get(id);
  }

  idOf(key: string): string | undefined {
    return this.#document.view.ids.get(key);
  }

  /** The hidden identities of the flow's agents or tests, in their order. */
  keysIn(list: 'agents' | 'tests'): string[] {
    return this.#document.tree.root.child(list).shown.map(({ key }) => key);
  }

  /** Merges other people's edits. */
  receive(update: Uint8Array): void {
    const { view } = this.#document;
    this.#document.receive(update);
    if (this.flow !== view.flow) this.#announce('remote', view);
  }

  /** Goes on from another document. */
  reset(document: FlowDocument): void {
    this.#document = document;
    this.#recorder = new Recorder(document);
    this.#history = new History(this.#recorder, this.#history?.mark());
    document.onUpdate((update, isOwn) => isOwn && this.#updates.tell(update));
    this.#changes.tell({ origin: 'reset', renamed: new Map() });
  }

  #travel(direction: 'past' | 'future', selection: string[]): string[] | undefined {
    const { view } = this.#document;
    const keys = this.#history.travel(direction, this.#scene(selection));
    if (keys) this.#announce('local', view);
    return keys?.flatMap((key) => this.idOf(key) ?? []);
  }

  #scene(selection: string[]): Scene {
    return { flow: this.flow, selection: selection.flatMap((id) => this.keyOf(id) ?? []) };
  }

  #announce(origin: FlowChange['origin'], before: View): void {
    const { ids } = this.#document.view;
    const renamed = new Map<string, string>();
    for (const key of ids === before.ids ? [] : drawnKeysOf(before)) {
      const [from, to] = [before.ids.get(key), ids.get(key)];
      if (from !== undefined && to !== undefined && from !== to) renamed.set(from, to);
    }
    this.#changes.tell({ origin, renamed });
  }
}

function drawnKeysOf({ lists }: View): string[] {
  const drawn = LISTS.filter(({ pool }) => pool === 'drawn');
  return drawn.flatMap(({ name }) => lists.get(name)?.nodes.map(({ key }) => key) ?? []);
}
