import type { SessionState } from './session.ts';

/** Where a change of the selection is only the selected step taking another id, as it is named or that is undone. */
export function idChange(now: SessionState, before: SessionState): { from: string; to: string } | undefined {
  const [[from], [to]] = [before.selection, now.selection];
  if (from === undefined || to === undefined || now.shape.node(from) || before.shape.node(to)) return undefined;
  const index = now.shape.node(to)?.index;
  const isSame = index !== undefined && index === before.shape.node(from)?.index;
  return isSame && now.flow.steps.length === before.flow.steps.length ? { from, to } : undefined;
}
