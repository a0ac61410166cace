import { hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import { Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DecisionsToggle } from '../../flow-ui/feed/decisions-toggle.tsx';
import { Feed } from '../../flow-ui/feed/feed.tsx';
import { FeedLoading } from '../../flow-ui/feed/feed-loading.tsx';
import { executionsAt } from '../../flow-ui/feed/item-pick.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useEditorNames, useFeedSelection, useLitPath } from '../../flow-ui/feed/on-canvas.ts';
import { RewindSlider, useRewind } from '../../flow-ui/feed/rewind.tsx';
import { type RunFeed, useRunFeed } from '../../flow-ui/feed/use-run-feed.ts';
import { useAsLatestTrace } from '../../flow-ui/runs/latest-run.ts';
import { type PreviewStarter, useStartPreview } from '../../flow-ui/runs/run-requests.ts';
import { show, useShown } from '../../flow-ui/runs/shown-runs.ts';
import type { Execution, Trace } from '../../flow-ui/runs/trace.ts';
import { useViewCommands } from '../../flow-ui/runs/view-commands.ts';
import { useSession } from '../../session/context.ts';
import { IconButton } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { BreakpointMenu, useBreakpointsIn } from './breakpoint-menu.tsx';
import { MessageBox } from './message-box.tsx';
import { PlaybackView } from './playback-view.tsx';
import { RunBar } from './run-bar.tsx';
import { TesterColumn } from './tester-column.tsx';

export function PreviewTab(): ReactNode {
  const session = useSession();
  const { preview, playback } = useShown();
  const feed = useRunFeed(preview);
  const names = useEditorNames();
  const starter = useStartPreview('preview');
  useAsLatestTrace(feed.trace);

  const view = (): ReactNode => {
    if (playback) return <PlaybackView playback={playback} names={names} />;
    if (preview === undefined) return <NoRunYet />;
    if (!feed.run || !feed.trace)
      return <FeedLoading feed={feed} onClose={() => show(session, { preview: undefined })} />;
    return <PreviewRun key={preview} feed={feed} run={feed.run} trace={feed.trace} names={names} starter={starter} />;
  };
  return (
    <div className="flex h-full">
      <TesterColumn feed={playback ? undefined : feed} names={names} starter={starter} />
      <div className="flex min-w-0 flex-1 flex-col">{view()}</div>
    </div>
  );
}

function NoRunYet(): ReactNode {
  return (
    <Empty icon={Play} title="Run the draft to see each step and decision" action={<BreakpointMenu />} className="py-2">
      A rehearsal calls no model or tool: you or a saved script give the replies. A real preview asks before it calls a
      tool.
    </Empty>
  );
}

interface PreviewRunProps {
  feed: RunFeed;
  run: RunSummary;
  trace: Trace;
  names: Names;
  starter: PreviewStarter;
}

function PreviewRun({ feed, run, trace, names, starter }: PreviewRunProps): ReactNode {
  const session = useSession();
  const { breakpoints } = useShown();
  const rewind = useRewind(trace);
  const selection = useFeedSelection();
  const [decisionsOnly, setDecisionsOnly] = useState(false);
  const ended = hasEnded(trace.status);
  const items = useLitPath('preview', rewind.trace);
  const canRunFrom = ended && !trace.start?.given;
  useBreakpointsIn(run.id, !ended);

  const mode = run.source === 'rehearsal' ? 'rehearsal' : 'real';
  const startFrom = (execution: number): void =>
    starter.mutate({ mode, breakpoints, from: { runId: run.id, execution } });
  const selected = selection.marked === undefined ? undefined : executionsAt(trace, items.log, selection.marked).at(-1);
  useViewCommands('preview', [
    {
      id: 'run-from',
      label: 'Run from here',
      keywords: ['selected step', 'keep the earlier replies'],
      offered: canRunFrom && selected !== undefined,
      run: () => selected && startFrom(selected.number),
    },
  ]);
  const runFrom = ({ number, step }: Execution): ReactNode => (
    <IconButton
      icon={RotateCcw}
      label={`Run from ${names.of(step)}, keeping the earlier replies`}
      className="relative h-5 opacity-0 focus-visible:opacity-100 group-hover:opacity-100"
      onClick={() => startFrom(number)}
    />
  );
  return (
    <>
      <RunBar
        tab="preview"
        run={run}
        trace={trace}
        reconnecting={feed.reconnecting}
        onClose={() => show(session, { preview: undefined })}
      >
        {ended && <RewindSlider rewind={rewind} />}
        <DecisionsToggle tab="preview" on={decisionsOnly} onChange={setDecisionsOnly} />
        <BreakpointMenu />
      </RunBar>
      <Feed
        trace={rewind.trace}
        names={names}
        streams={feed.streams}
        items={items}
        decisionsOnly={decisionsOnly}
        stepActions={canRunFrom ? runFrom : undefined}
        {...selection}
      />
      {(trace.waitingFor === 'message' || trace.waitingFor === 'handover') && <MessageBox runId={run.id} />}
    </>
  );
}
