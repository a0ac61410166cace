import { type Edit, type Flow, FlowShape, type Step } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import type { Proofs } from '@signalbox/lint/proofs';
import type { FlowChange, LiveFlow, Mark, UndoStep } from '@signalbox/live';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { EarlyDocument } from './early-document.ts';
import { isSameFlow, mergeFlows } from './merge-flows.ts';

export interface ApplyOptions {
  /** Joins a run of typing into one undo step: `true` for edits of the same name, or a key of your own. */
  coalesce?: boolean | string;
  select?: string[];
}

export interface SessionState {
  /** The server's id for the open flow. */
  flowId: string;
  /** The only truth: all that the editor shows is derived from it. */
  flow: Flow;
  shape: FlowShape;
  /** What the quick rules find in `flow`, and after them the latest proofs. */
  problems: Problem[];
  dismissed: (Problem & { reason: string })[];
  /** Absent, and so are the problems, until the rules have loaded. They load once the first flow is drawn. */
  findProblems?: ProblemFinder;
  /** The analyser's latest answer. Until it has caught up with an edit, `of` is an earlier flow. */
  proofs?: Proofs & { of: Flow };
  /** Ids of steps, connections and notes, or that of one guarantee. */
  selection: string[];
  readOnly: boolean;
  /** This person's own steps. */
  history: { past: readonly UndoStep[]; future: readonly UndoStep[] };
  /** What last changed the flow: this person's edit, their Undo, Redo or Cancel, or something from the server. */
  origin: 'edit' | 'history' | 'remote';
  /** The new id of whatever that change renamed, by its old one. */
  renamed: FlowChange['renamed'];
  /** Whether that change was a keystroke, or someone else's, so that more is likely to follow at once. */
  isTyping: boolean;
}

type Problems = Pick<SessionState, 'problems' | 'dismissed'>;
export type ProblemFinder = (flow: Flow, shape: FlowShape, proofs: SessionState['proofs']) => Problems;

const UNCHECKED: Problems = { problems: [], dismissed: [] };

const NO_RENAMES: FlowChange['renamed'] = new Map();

type Shown = { select?: string[]; isTyping?: boolean };

interface SessionOptions {
  flow: Flow;
  flowId?: string;
  readOnly?: boolean;
}

/** One open flow: its document, history, selection and problems. */
export class FlowSession {
  readonly store: StoreApi<SessionState>;
  private readonly settledIds = new Set<string>();
  private document: EarlyDocument | LiveFlow;
  private earlyMarks = new Map<Mark, Mark>();
  /** What the change that this person is making has renamed. */
  private renamed = NO_RENAMES;

  constructor({ flow, flowId = '', readOnly = false }: SessionOptions) {
    this.store = createStore<SessionState>(() => ({
      flowId,
      readOnly,
      history: { past: [], future: [] },
      origin: 'remote',
      renamed: NO_RENAMES,
      isTyping: false,
      ...derive(flow, []),
    }));
    this.document = new EarlyDocument(flow);
    this.document.subscribe((change) => this.hear(change));
    this.settleIds(flow);
  }

  /** Whether the shared document is behind it yet. */
  get isShared(): boolean {
    return !(this.document instanceof EarlyDocument);
  }

  get state(): SessionState {
    return this.store.getState();
  }

  subscribe(listener: (now: SessionState, before: SessionState) => void): () => void {
    return this.store.subscribe(listener);
  }

  /**
   * The one way to change the flow. `name` is what Undo calls it. The edits are worked out from the flow as it is
   * then. When read-only, only tests can change.
   */
  apply(name: string, editsOf: (flow: Flow) => Edit[], { coalesce, select }: ApplyOptions = {}): void {
    const { selection, readOnly } = this.state;
    const { flow } = this.document;
    const edits = editsOf(flow);
    if (readOnly && !edits.every(changesTests)) return;
    const outlastsCancel = edits.every((edit) => changesTests(edit) || changesName(edit));
    if (!this.document.apply(name, edits, { coalesce, selection, outlastsCancel })) return;
    if (edits.some(changesTests)) this.settleIds(this.document.flow);
    this.show('edit', { select, isTyping: Boolean(coalesce) });
  }

  /**
   * Takes in edits that another page left, as the flows that it went through. Gives whether any were new. Read-only
   * doesn't stop it: the server judges them, and the editor offers what it refuses as a download.
   */
  recover([base, ...later]: [Flow, ...Flow[]]): boolean {
    const before = this.document.flow;
    const flow = later.reduce((merged, mine, at) => mergeFlows(later[at - 1] ?? base, mine, merged), before);
    if (isSameFlow(flow, before)) return false;
    const options = { selection: this.state.selection, outlastsCancel: true };
    this.document.apply('Recover unsent edits', [{ type: 'replaceFlow', flow }], options);
    this.settleIds(flow);
    this.show('edit');
    return true;
  }

  select(ids: string[]): void {
    const { selection } = this.state;
    if (ids.length === selection.length && ids.every((id, at) => id === selection[at])) return;
    this.document.endTyping();
    this.store.setState({ selection: ids, isTyping: false });
  }

  /** Takes back this person's last step. Other people's edits stay. */
  undo(): void {
    const select = this.document.undo(this.state.selection);
    if (select) this.show('history', { select });
  }

  redo(): void {
    const select = this.document.redo(this.state.selection);
    if (select) this.show('history', { select });
  }

  /** This moment in the history, for `cancelTo`. */
  mark(): Mark {
    return this.document.mark();
  }

  /** Takes back this person's edits since the mark, as one undo step. Tests and the flow's name stay. */
  cancelTo(mark: Mark, name: string): void {
    const known = this.earlyMarks.get(mark) ?? mark;
    if (this.document.cancel(known, name, this.state.selection)) this.show('history');
  }

  /** Goes on in the shared document, and repeats there the edits that were made before it loaded. */
  share(live: LiveFlow): void {
    this.settleIds(live.flow);
    if (this.document instanceof EarlyDocument) this.earlyMarks = this.document.handOver(live);
    this.document = live;
    live.subscribe((change) => this.hear(change));
    this.show('remote');
  }

  /** What a step, connection or note is known by in every editor, whatever it is renamed to. */
  keyOf(id: string): string | undefined {
    return this.document instanceof EarlyDocument ? undefined : this.document.keyOf(id);
  }

  idOf(key: string): string | undefined {
    return this.document instanceof EarlyDocument ? undefined : this.document.idOf(key);
  }

  /** The same for each of the flow's agents or tests, in their order. There are none until the document is shared. */
  keysIn(list: 'agents' | 'tests'): string[] {
    return this.document instanceof EarlyDocument ? [] : this.document.keysIn(list);
  }

  startChecking(findProblems: ProblemFinder): void {
    const { flow, shape, proofs } = this.state;
    this.store.setState({ findProblems, ...findProblems(flow, shape, proofs) });
  }

  /** Those of an earlier flow count only where others have changed it, as they may never pause for long enough. */
  acceptProofs(of: Flow, proved: Proofs): void {
    const { flow, shape, origin, findProblems } = this.state;
    const proofs = { ...proved, of };
    if (of === flow || origin === 'remote') this.store.setState({ proofs, ...findProblems?.(flow, shape, proofs) });
  }

  /** Versions, runs and tests know a step by its id, so from the first of those on it no longer follows the name. */
  settleIds({ steps }: Pick<Flow, 'steps'>): void {
    for (const { id } of steps) this.settledIds.add(id);
  }

  isSettled(id: string): boolean {
    return this.settledIds.has(id);
  }

  private hear({ origin, renamed }: FlowChange): void {
    this.renamed = renamed;
    // This person's own changes are shown by the method that makes them, which knows what to select.
    if (origin === 'local') return;
    const { flow, shape } = this.state;
    const { steps, tests } = this.document.flow;
    // This person's new step is still new when someone else's has taken its id.
    const own = new Set([...renamed].flatMap(([from, to]) => (this.settledIds.has(from) ? [] : to)));
    // An id that someone else's new step only passed through is free for one of this person's.
    for (const id of renamed.keys()) this.settledIds.delete(id);
    const isTheirs = ({ id }: Step): boolean => !own.has(id) && (!shape.node(id) || renamed.has(id));
    this.settleIds({ steps: tests === flow.tests ? steps.filter(isTheirs) : steps });
    this.show('remote', { isTyping: origin === 'remote' });
  }

  private show(origin: SessionState['origin'], { select, isTyping = false }: Shown = {}): void {
    const { document, renamed, state } = this;
    const { flow, past, future } = document;
    const isRenamed = state.selection.some((id) => renamed.has(id));
    const selection = select ?? (isRenamed ? state.selection.map((id) => renamed.get(id) ?? id) : state.selection);
    this.renamed = NO_RENAMES;
    this.store.setState({ ...derive(flow, selection, state), history: { past, future }, origin, renamed, isTyping });
  }
}

function derive(
  flow: Flow,
  selection: string[],
  before: Partial<SessionState> = {},
): Problems & Pick<SessionState, 'flow' | 'shape' | 'selection'> {
  const shape = new FlowShape(flow, undefined, before.shape);
  const problems = before.findProblems?.(flow, shape, before.proofs) ?? UNCHECKED;
  return { flow, shape, ...problems, selection: stillThere(selection, flow, shape) };
}

function stillThere(selection: string[], flow: Flow, shape: FlowShape): string[] {
  if (selection.every((id) => shape.node(id))) return selection;
  const { connections = [], notes = [], guarantees = [] } = flow;
  const others = new Set([...connections, ...notes, ...guarantees].map(({ id }) => id));
  const kept = selection.filter((id) => shape.node(id) || others.has(id));
  return kept.length === selection.length ? selection : kept;
}

function changesName(edit: Edit): boolean {
  return edit.type === 'changeFlow' && edit.place[0] === 'name';
}

function changesTests(edit: Edit): boolean {
  return edit.type === 'changeFlow' && edit.place[0] === 'tests';
}
