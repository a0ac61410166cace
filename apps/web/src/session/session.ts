import { applyEdits, type Edit, type Flow, FlowShape } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import type { Proofs } from '@signalbox/lint/proofs';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { type History, NO_HISTORY, record, travel } from './history.ts';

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
  /** Ids of steps, connections and notes. */
  selection: string[];
  readOnly: boolean;
  history: History;
}

type Problems = Pick<SessionState, 'problems' | 'dismissed'>;
export type ProblemFinder = (flow: Flow, shape: FlowShape, proofs: SessionState['proofs']) => Problems;

const UNCHECKED: Problems = { problems: [], dismissed: [] };

export interface SessionOptions {
  flow: Flow;
  flowId?: string;
  readOnly?: boolean;
}

/** One open flow: its document, history, selection and problems. */
export class FlowSession {
  readonly store: StoreApi<SessionState>;
  private readonly settledIds = new Set<string>();

  constructor({ flow, flowId = '', readOnly = false }: SessionOptions) {
    this.store = createStore<SessionState>(() => ({ flowId, readOnly, history: NO_HISTORY, ...derive(flow, []) }));
    this.settleIds(flow);
    this.subscribe((now, before) => now.flow.tests !== before.flow.tests && this.settleIds(now.flow));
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
    const { flow, selection, history, readOnly } = this.state;
    const edits = editsOf(flow);
    if (readOnly && !edits.every(changesTests)) return;
    const next = applyEdits(flow, edits);
    if (next === flow) return;
    const key = coalesce === true ? name : coalesce || undefined;
    this.store.setState({
      ...derive(next, select ?? selection, this.state),
      history: record(history, { name, flow, selection }, key),
    });
  }

  select(ids: string[]): void {
    const { selection, history } = this.state;
    if (ids.length === selection.length && ids.every((id, at) => id === selection[at])) return;
    this.store.setState({ selection: ids, history: { ...history, burst: undefined } });
  }

  undo(): void {
    this.go('past');
  }

  redo(): void {
    this.go('future');
  }

  startChecking(findProblems: ProblemFinder): void {
    const { flow, shape, proofs } = this.state;
    this.store.setState({ findProblems, ...findProblems(flow, shape, proofs) });
  }

  acceptProofs(of: Flow, proved: Proofs): void {
    const { flow, shape, findProblems } = this.state;
    const proofs = { ...proved, of };
    if (of === flow) this.store.setState({ proofs, ...findProblems?.(flow, shape, proofs) });
  }

  /** Versions, runs and tests know a step by its id, so from the first of those on it no longer follows the name. */
  settleIds({ steps }: Pick<Flow, 'steps'>): void {
    for (const { id } of steps) this.settledIds.add(id);
  }

  isSettled(id: string): boolean {
    return this.settledIds.has(id);
  }

  private go(direction: 'past' | 'future'): void {
    const step = travel(this.state.history, direction, this.state);
    if (step) this.store.setState({ ...derive(step.to.flow, step.to.selection, this.state), history: step.history });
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
  const others = new Set([...(flow.connections ?? []), ...(flow.notes ?? [])].map(({ id }) => id));
  const kept = selection.filter((id) => shape.node(id) || others.has(id));
  return kept.length === selection.length ? selection : kept;
}

function changesTests(edit: Edit): boolean {
  return edit.type === 'changeFlow' && edit.place[0] === 'tests';
}
