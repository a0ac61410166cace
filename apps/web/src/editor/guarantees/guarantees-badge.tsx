import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';

export function GuaranteesBadge(): ReactNode {
  const guarantees = useSessionState(({ flow }) => flow.guarantees);
  const proofs = useSessionState((state) => state.proofs?.guarantees);
  const statuses = (guarantees ?? []).flatMap(({ id }) => proofs?.find((proof) => proof.id === id)?.status ?? []);
  if (statuses.length === 0) return null;
  const count = (status: string): number => statuses.filter((each) => each === status).length;
  if (count('broken') > 0) return <Badge tone="failed">{count('broken')} broken</Badge>;
  if (count('proved') === statuses.length) return <Badge tone="passed">{statuses.length} proved</Badge>;
  return <Badge tone="undecided">{statuses.length - count('proved')} not proved</Badge>;
}
