import { counted } from '@signalbox/conditions';
import { hasEnded, isPreview, type RunSummary, shortId } from '@signalbox/contracts/runs';
import type { Flow } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { api } from '../../api/client.ts';
import { HeldCalls } from '../../editor/preview/held/held-calls.tsx';
import { MessageBox } from '../../editor/preview/message-box.tsx';
import { RunBar } from '../../editor/preview/run-bar.tsx';
import { costText } from '../../flow-ui/costs/spent-text.ts';
import { FlowCanvas } from '../../flow-ui/drawing/flow-canvas.tsx';
import { DecisionsToggle } from '../../flow-ui/feed/decisions-toggle.tsx';
import { Feed } from '../../flow-ui/feed/feed.tsx';
import { FeedLoading } from '../../flow-ui/feed/feed-loading.tsx';
import { useItemPick } from '../../flow-ui/feed/item-pick.ts';
import { namesOf } from '../../flow-ui/feed/names.ts';
import { RewindSlider, useRewind } from '../../flow-ui/feed/rewind.tsx';
import { lightingOf } from '../../flow-ui/feed/run-lighting.ts';
import { type RunFeed, useRunFeed } from '../../flow-ui/feed/use-run-feed.ts';
import { heldCalls, type Trace, tokensOf } from '../../flow-ui/runs/trace.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Loaded } from '../../ui/states.tsx';
import { BrokenGuarantees } from './broken-guarantees.tsx';
import { CalledBy } from './called-by.tsx';
import { lastSearches } from './last-search.ts';
import { RatedReplies } from './rated-replies.tsx';
import { RetryRun } from './retry-run.tsx';
import { OpenInEditor, RunAgain } from './run-actions.tsx';
import { RunDetails } from './run-details.tsx';
import { startedByText, tookText, versionText } from './run-facts.ts';
import { Undelivered } from './undelivered.tsx';

interface Selection {
  selected?: string;
  onSelect: (id: string | undefined) => void;
}

/** A run on the version that it ran, live until it ends. */
export function RunPage({ flowId, runId, ...selection }: { flowId: string; runId: string } & Selection): ReactNode {
  const feed = useRunFeed(runId);
  const navigate = useNavigate();
  const ran = useQuery({
    queryKey: ['run', runId, 'flow'],
    queryFn: () => api.get('/runs/:runId/flow', { params: { runId } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { run, trace } = feed;
  if (!run || !trace) {
    return <FeedLoading feed={feed} onClose={() => navigate({ to: '/flows/$flowId/runs', params: { flowId } })} />;
  }
  return <Loaded query={ran}>{({ flow }) => <RunView {...{ feed, run, trace, flow }} {...selection} />}</Loaded>;
}

interface RunViewProps extends Selection {
  feed: RunFeed;
  run: RunSummary;
  trace: Trace;
  flow: Flow;
}

function RunView({ feed, run, trace, flow, selected, onSelect }: RunViewProps): ReactNode {
  const names = useMemo(() => namesOf(flow), [flow]);
  const rewind = useRewind(trace);
  const items = useItemPick(rewind.trace, selected);
  const lighting = useMemo(() => lightingOf(rewind.trace, items.log), [rewind.trace, items.log]);
  const [decisionsOnly, setDecisionsOnly] = useState(false);
  const [wasOver] = useState(hasEnded(trace.status));
  const held = heldCalls(trace);
  const tokens = tokensOf(trace.calls.values());
  const facts = [
    versionText(run),
    startedByText(run),
    new Date(run.createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
    tookText(run),
    tokens > 0 && counted(tokens, 'token'),
    (tokens > 0 || run.cost !== 0) && costText(run.cost),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <div className="flex min-h-0 flex-1">
      <title>{`Run ${shortId(run.id)} · Signalbox`}</title>
      <div className="flex min-w-0 flex-1 flex-col">
        <header className="flex h-10 shrink-0 items-center gap-2 border-b bg-surface px-2">
          <Link
            to="/flows/$flowId/runs"
            params={{ flowId: run.flowId }}
            search={lastSearches.get(run.flowId)}
            className={buttonClass({ variant: 'ghost' })}
          >
            <ArrowLeft aria-hidden size={14} /> This flow’s runs
          </Link>
          <h2 className="shrink-0 font-semibold">Run {shortId(run.id)}</h2>
          <p title={facts} className="min-w-0 line-clamp-2 flex-1 text-muted text-xs/3.5">
            {facts}
          </p>
          {hasEnded(trace.status) && <OpenInEditor run={run} />}
          <RunAgain run={run} />
        </header>
        <CalledBy run={run} />
        <RetryRun run={run} />
        <div className="min-h-0 flex-1">
          <FlowCanvas flow={flow} lighting={lighting} selected={selected} onSelect={onSelect} />
        </div>
      </div>
      <div className="flex w-120 shrink-0 flex-col border-l bg-surface">
        <RunBar run={run} trace={trace} reconnecting={feed.reconnecting}>
          {hasEnded(trace.status) && <RewindSlider rewind={rewind} />}
          <DecisionsToggle on={decisionsOnly} onChange={setDecisionsOnly} />
        </RunBar>
        {run.source !== 'rehearsal' && <Undelivered run={run} trace={trace} names={names} />}
        <BrokenGuarantees run={run} flow={flow} />
        {run.source === 'chat' && <RatedReplies runId={run.id} />}
        <Feed
          trace={rewind.trace}
          names={names}
          streams={feed.streams}
          items={items}
          decisionsOnly={decisionsOnly}
          fromStart={wasOver}
          marked={selected}
          onSelect={onSelect}
        />
        {held.length > 0 && (
          <section
            aria-label="Your turn"
            className="relative flex max-h-1/2 flex-col gap-2 overflow-y-auto border-t bg-sunken p-2"
          >
            <HeldCalls runId={run.id} held={held} names={names} />
          </section>
        )}
        {trace.waitingFor === 'message' && isPreview(run.source) && <MessageBox runId={run.id} />}
        {selected !== undefined && (
          <div className="flex min-h-0 flex-2 border-t">
            <Panel key={selected} label="Details" title={names.of(selected)} onClose={() => onSelect(undefined)}>
              <RunDetails trace={rewind.trace} names={names} id={selected} item={items.log.prefix} />
            </Panel>
          </div>
        )}
      </div>
    </div>
  );
}
