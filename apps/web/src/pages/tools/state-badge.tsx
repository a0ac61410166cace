import type { ToolState } from '@signalbox/contracts/tools';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tones.ts';

const LOOKS: Record<ToolState, { label: string; tone: Tone }> = {
  ready: { label: 'Ready', tone: 'passed' },
  'not-set-up': { label: 'Not set up', tone: 'neutral' },
  failing: { label: 'Failing', tone: 'failed' },
};

export function StateBadge({ state }: { state: ToolState }): ReactNode {
  return (
    <Badge lamp tone={LOOKS[state].tone}>
      {LOOKS[state].label}
    </Badge>
  );
}
