import type { Flow } from '@signalbox/graph';
import { NO_HISTORY } from './history.ts';
import { type EditorState, useEditor } from './store.ts';

/** Versions, runs and tests know a step by its id, so from the first of those on it never changes. */
const settled = new Set(useEditor.getState().flow.steps.map(({ id }) => id));

export function settleIds({ steps }: Pick<Flow, 'steps'>): void {
  for (const { id } of steps) settled.add(id);
}

export function isSettled(id: string): boolean {
  return settled.has(id);
}

/** Where a change of the selection is only the selected step taking another id, as it is named or that is undone. */
export function idChange(now: EditorState, before: EditorState): { from: string; to: string } | undefined {
  const [[from], [to]] = [before.selection, now.selection];
  if (from === undefined || to === undefined || now.shape.node(from) || before.shape.node(to)) return undefined;
  const index = now.shape.node(to)?.index;
  const isSame = index !== undefined && index === before.shape.node(from)?.index;
  return isSame && now.flow.steps.length === before.flow.steps.length ? { from, to } : undefined;
}

useEditor.subscribe(({ flow, history }, before) => {
  const isOpened = flow !== before.flow && history === NO_HISTORY;
  if (isOpened) settled.clear();
  if (isOpened || flow.tests !== before.flow.tests) settleIds(flow);
});
