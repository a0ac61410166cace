import type { Decision, Verdict } from '@signalbox/conditions';
import { Check, CircleHelp, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/badge.tsx';
import type { Tone } from '../../../ui/tones.ts';

const LOOKS: Record<Verdict, { tone: Tone; icon: LucideIcon }> = {
  true: { tone: 'passed', icon: Check },
  false: { tone: 'skipped', icon: X },
  undecided: { tone: 'undecided', icon: CircleHelp },
};

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  return <Badge {...LOOKS[verdict]}>{verdict}</Badge>;
}

export function VerdictLine({ verdict, reason, children }: Decision & { children?: ReactNode }): ReactNode {
  return (
    <p className="flex items-start gap-2 text-xs">
      <VerdictBadge verdict={verdict} />{' '}
      <span className="wrap-anywhere min-w-0 py-0.5">
        {reason}
        {children}
      </span>
    </p>
  );
}
