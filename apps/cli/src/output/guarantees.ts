import { type Flow, guaranteeName, type Script } from '@signalbox/graph';
import { EMPTY_REASON } from '@signalbox/lint';
import { failsChecks, type GuaranteeProof, type GuaranteeStatus } from '@signalbox/lint/proofs';
import { oneLine, styled } from './print.ts';

export interface CheckedGuarantee {
  id: string;
  name: string;
  status: GuaranteeStatus;
  fails: boolean;
  /** For any that is not proved. */
  reason?: string;
  witness?: Script;
}

const STATUSES: GuaranteeStatus[] = ['proved', 'broken', 'empty', 'unproved'];

/** `proofs` are in the order of the flow's guarantees. */
export function checkGuarantees(flow: Flow, proofs: GuaranteeProof[]): CheckedGuarantee[] {
  return proofs.map((proof, at) => {
    const { id, status } = proof;
    const guarantee = flow.guarantees?.[at];
    return {
      id,
      name: guarantee ? guaranteeName(guarantee, flow) : id,
      status,
      fails: failsChecks(proof),
      reason: status === 'empty' ? EMPTY_REASON : 'reason' in proof ? proof.reason : undefined,
      witness: 'witness' in proof ? proof.witness : undefined,
    };
  });
}

export function guaranteeLines({ name, status, fails, reason, witness }: CheckedGuarantee): string[] {
  const details = [reason ?? [], witness ? `Script: ${JSON.stringify(witness)}` : []].flat();
  return [
    `  ${styled(fails ? 'red' : status === 'proved' ? 'green' : 'yellow', status.padEnd(8))}  ${oneLine(name)}`,
    ...details.map((line) => `            ${oneLine(line)}`),
  ];
}

export function guaranteeTotals(guarantees: CheckedGuarantee[]): string {
  const counts = STATUSES.flatMap((status) => {
    const count = guarantees.filter((each) => each.status === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  return `Guarantees: ${counts.join(', ')}`;
}
