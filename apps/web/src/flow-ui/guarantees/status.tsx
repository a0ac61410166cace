import type { GuaranteeStatus } from '@signalbox/lint/proofs';
import { LoaderCircle, type LucideIcon, ShieldAlert, ShieldCheck, ShieldQuestion, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tones.ts';

/** `faulty`: it has an error, such as a step that is gone, so there is nothing to prove. */
export type ShownStatus = GuaranteeStatus | 'faulty' | 'pending';

const LOOKS: Record<ShownStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  broken: { label: 'Broken', tone: 'failed', icon: ShieldX },
  faulty: { label: 'Has an error', tone: 'failed', icon: ShieldAlert },
  empty: { label: 'Empty', tone: 'undecided', icon: ShieldAlert },
  unproved: { label: 'Unproved', tone: 'undecided', icon: ShieldQuestion },
  pending: { label: 'Proving…', tone: 'neutral', icon: LoaderCircle },
  proved: { label: 'Proved', tone: 'passed', icon: ShieldCheck },
};

export function StatusBadge({ status, className }: { status: ShownStatus; className?: string }): ReactNode {
  const { label, tone, icon } = LOOKS[status];
  return (
    <Badge tone={tone} icon={icon} className={className}>
      {label}
    </Badge>
  );
}
