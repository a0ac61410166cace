import type { Trace } from '../../flow-ui/runs/trace.ts';

/**
 * Of previews, newest first, those that may yet prove to be of the whole flow, now that the first one's `trace` is known.
 * Only its log tells a run of the first step alone from one that started there.
 */
export function stillCandidates(ids: string[], trace: Trace | undefined): string[] {
  return trace?.start?.given ? ids.slice(1) : ids;
}
