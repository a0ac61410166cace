import type { Replay, ReplayComparison } from '@signalbox/contracts/replay';
import { shortId } from '@signalbox/contracts/runs';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { api } from '../../api/client.ts';
import { FlowCanvas } from '../../flow-ui/drawing/flow-canvas.tsx';
import { Feed } from '../../flow-ui/feed/feed.tsx';
import { useItemPick } from '../../flow-ui/feed/item-pick.ts';
import { namesOf } from '../../flow-ui/feed/names.ts';
import { lightingOf } from '../../flow-ui/feed/run-lighting.ts';
import { StatusBadge } from '../../flow-ui/feed/status-badge.tsx';
import { hasFailures, replayTraceOf } from '../../flow-ui/runs/trace.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/states.tsx';

interface SideBySideProps {
  replay: Replay;
  runIds: string[];
  /** In the order of `runIds`, where they can't be played again from the record. */
  played?: ReplayComparison[];
  title: string;
  onClose: () => void;
}

/** Each run of a group as it goes today, beside how it would go. */
export function SideBySide({ replay, runIds, played, title, onClose }: SideBySideProps): ReactNode {
  const [place, setPlace] = useState(0);
  const runId = runIds[place] ?? '';
  // What models said is this dialog's alone, and is not what the server gives for the run.
  const own = useId();
  const comparison = useQuery({
    queryKey: ['replay', replay.id, runId, played && own],
    queryFn: () => played?.[place] ?? api.get('/replays/:id/runs/:runId', { params: { id: replay.id, runId } }),
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
  });
  const turn = (by: number): void => setPlace((place + by + runIds.length) % runIds.length);
  const footer = (
    <>
      <Link
        to="/flows/$flowId/runs/$runId"
        params={{ flowId: comparison.data?.runFlowId ?? replay.flowId, runId }}
        target="_blank"
        className="link mr-auto"
      >
        Run {shortId(runId)}
      </Link>
      <IconButton
        icon={ChevronLeft}
        label="Previous run"
        data-repeats
        disabled={runIds.length === 1}
        onClick={() => turn(-1)}
      />
      <span role="status" className="text-muted tabular-nums">
        {place + 1} of {runIds.length}
      </span>
      <IconButton
        icon={ChevronRight}
        label="Next run"
        data-repeats
        disabled={runIds.length === 1}
        onClick={() => turn(1)}
      />
    </>
  );
  const description = comparison.data?.reason ?? '…';
  return (
    <Dialog
      title={title}
      description={description}
      size="xl"
      onClose={onClose}
      footer={footer}
      className="h-[70vh] flex-row gap-3 pb-3"
    >
      <Loaded query={comparison}>
        {({ before, after, at, isRecord }) => (
          <>
            <Side title={isRecord ? 'As it ran' : 'As it runs on the live version'} side={before} at={at} />
            <Side title="As it would run" side={after} at={at} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

interface SideProps {
  title: string;
  side: Omit<ReplayComparison['before'], 'flowId'>;
  /** Where the two part. */
  at: string | null;
}

export function Side({ title, side: { version, flow, events }, at }: SideProps): ReactNode {
  const names = useMemo(() => namesOf(flow), [flow]);
  const trace = useMemo(() => replayTraceOf(events), [events]);
  const items = useItemPick(trace, at ?? undefined);
  const lighting = useMemo(() => lightingOf(trace, items.log), [trace, items.log]);
  const status = (): ReactNode => {
    if (events.length === 0) return <Badge tone="failed">Would not start</Badge>;
    if (trace.status === 'running') return <Badge tone="undecided">Unknown from here</Badge>;
    return <StatusBadge status={trace.status} failed={hasFailures(trace)} outcome={trace.outcome} />;
  };
  return (
    <section aria-label={title} className="flex min-w-0 flex-1 flex-col overflow-hidden rounded-lg border">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b px-3">
        <h3 className="shrink-0 font-semibold">{title}</h3>
        <span className="mr-auto truncate text-muted">
          {flow.name}, version {version}
        </span>
        {status()}
      </div>
      <div className="min-h-0 flex-1 border-b bg-page">
        <FlowCanvas flow={flow} lighting={lighting} />
      </div>
      <Feed
        label={`${title}, line by line`}
        trace={trace}
        names={names}
        items={items}
        marked={at === null ? undefined : names.placeOf(at)}
      />
    </section>
  );
}
