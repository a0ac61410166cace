import type { FlowSummary } from '@signalbox/contracts/flows';
import { useHasRole } from '../../api/signed-in.ts';

/** Reviewers and the audit log know a live policy by its name. */
export function useMayRename({ isPolicy, publishedVersion }: FlowSummary): boolean {
  return useHasRole('admin') || !isPolicy || publishedVersion === null;
}
