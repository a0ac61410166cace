import type { FlowSummary } from '@signalbox/contracts/flows';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';

export function PublishedBadge({ flow }: { flow: FlowSummary }): ReactNode {
  if (flow.publishedVersion === null) return <Badge>Not published</Badge>;
  return (
    <Badge tone="passed" lamp>
      {flow.isEntryPolicy ? 'Active' : 'Published'} v{flow.publishedVersion}
      {flow.locked && <Lock role="img" aria-hidden={false} aria-label="Locked" size={11} />}
    </Badge>
  );
}
