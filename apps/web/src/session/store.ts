import { applyEdits, type Edit, emptyFlow, type Flow, FlowShape } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import type { Proofs } from '@signalbox/lint/proofs';
import { create } from 'zustand';
import { type History, NO_HISTORY, record, travel } from './history.ts';

export interface ApplyOptions {
  /** Joins a run of typing into one undo step: `true` for edits of the same name, or a key of your own. */
  coalesce?: boolean | string;
  select?: string[];
}

export interface EditorState {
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
  /** Opens a flow afresh, with nothing to undo. To swap the document undoably, apply `replaceFlow`. */
  load(flow: Flow, options?: { flowId?: string; readOnly?: boolean }): void;
  /**
   * The one way to change the flow. `name` is what Undo calls it. Edits that depend on the flow are given as a
   * function, so that they are worked out from the flow as it is then. When read-only, only tests can change.
   */
  apply(name: string, edits: Edit[] | ((flow: Flow) => Edit[]), options?: ApplyOptions): void;
  select(ids: string[]): void;
  undo(): void;
  redo(): void;
  startChecking(findProblems: ProblemFinder): void;
  acceptProofs(of: Flow, proofs: Proofs): void;
}

type Problems = Pick<EditorState, 'problems' | 'dismissed'>;
export type ProblemFinder = (flow: Flow, shape: FlowShape, proofs: EditorState['proofs']) => Problems;

const UNCHECKED: Problems = { problems: [], dismissed: [] };

export const useEditor = create<EditorState>()((set, get) => {
  const go = (direction: 'past' | 'future'): void => {
    const step = travel(get().history, direction, get());
    if (step) set({ ...derive(step.to.flow, step.to.selection, get()), history: step.history });
  };
  return {
    flowId: '',
    ...derive(emptyFlow(''), []),
    readOnly: false,
    history: NO_HISTORY,
    load: (flow, options) =>
      set({
        ...derive(flow, [], { findProblems: get().findProblems }),
        ...options,
        history: NO_HISTORY,
        proofs: undefined,
      }),
    apply(name, given, { coalesce, select } = {}) {
      const { flow, selection, history, readOnly } = get();
      const edits = typeof given === 'function' ? given(flow) : given;
      if (readOnly && !edits.every(changesTests)) return;
      const next = applyEdits(flow, edits);
      if (next === flow) return;
      const key = coalesce === true ? name : coalesce || undefined;
      set({ ...derive(next, select ?? selection, get()), history: record(history, { name, flow, selection }, key) });
    },
    select(ids) {
      const { selection, history } = get();
      if (ids.length === selection.length && ids.every((id, at) => id === selection[at])) return;
      set({ selection: ids, history: { ...history, burst: undefined } });
    },
    undo: () => go('past'),
    redo: () => go('future'),
    startChecking(findProblems) {
      const { flow, shape, proofs } = get();
      set({ findProblems, ...findProblems(flow, shape, proofs) });
    },
    acceptProofs(of, proofs) {
      const { flow, shape, findProblems } = get();
      if (of === flow) set({ proofs: { ...proofs, of }, ...findProblems?.(flow, shape, { ...proofs, of }) });
    },
  };
});

function derive(
  flow: Flow,
  selection: string[],
  before: Partial<EditorState> = {},
): Problems & Pick<EditorState, 'flow' | 'shape' | 'selection'> {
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
