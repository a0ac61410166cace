import type { SessionState } from './session.ts';

/** Where a change of the selection is only the selected thing taking another id, whoever renamed it. */
export function idChange(now: SessionState, before: SessionState): { from: string; to: string } | undefined {
  const [[from], [to]] = [before.selection, now.selection];
  if (from === undefined || to === undefined || now.flow === before.flow) return undefined;
  return now.renamed.get(from) === to ? { from, to } : undefined;
}
