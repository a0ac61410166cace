import type { HandoverLine, HandoverState } from '@signalbox/contracts/handovers';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { Countdown } from '../reviews/review-status.tsx';

const LABELS: Record<HandoverState, string> = {
  waiting: 'Waiting',
  taken: 'Taken',
  returned: 'Handed back',
  ended: 'Ended',
  unanswered: 'Nobody came',
  withdrawn: 'Withdrawn',
};

type Standing = Pick<HandoverLine, 'status' | 'dueAt' | 'isYours'> & { needsReply?: boolean };

export function HandoverStatus({
  handover: { status, dueAt, isYours, needsReply },
}: {
  handover: Standing;
}): ReactNode {
  if (dueAt) return <Countdown dueAt={dueAt} />;
  if (needsReply) return <Badge tone="accent">Your turn</Badge>;
  if (status === 'taken' && isYours) return <Badge tone="passed">Yours</Badge>;
  return <Badge tone={status === 'unanswered' ? 'undecided' : 'neutral'}>{LABELS[status]}</Badge>;
}
