import { hasEnded } from '@signalbox/contracts/runs';
import { MessagesSquare, Plus, Quote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Feed } from '../../flow-ui/feed/feed.tsx';
import { FeedLoading } from '../../flow-ui/feed/feed-loading.tsx';
import { useEditorNames, useFeedSelection, useLitPath } from '../../flow-ui/feed/on-canvas.ts';
import { useRunFeed } from '../../flow-ui/feed/use-run-feed.ts';
import { useAsLatestTrace } from '../../flow-ui/runs/latest-run.ts';
import { useCancelRun, useStartPreview } from '../../flow-ui/runs/run-requests.ts';
import { show, useShown } from '../../flow-ui/runs/shown-runs.ts';
import { useViewCommands } from '../../flow-ui/runs/view-commands.ts';
import { useSession } from '../../session/context.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { Empty } from '../../ui/states.tsx';
import { MessageBox } from '../preview/message-box.tsx';
import { RunBar } from '../preview/run-bar.tsx';
import { TesterColumn } from '../preview/tester-column.tsx';
import { ChatState } from './chat-state.tsx';
import { ConversationView } from './conversation-view.tsx';
import { PhrasingsDialog } from './phrasings-dialog.tsx';

const VIEWS = [
  { value: 'messages', label: 'Messages' },
  { value: 'feed', label: 'Feed' },
] as const;

export function ChatTab(): ReactNode {
  const session = useSession();
  const { chat } = useShown();
  const feed = useRunFeed(chat);
  const { run, trace, streams } = feed;
  const names = useEditorNames();
  const selection = useFeedSelection();
  const starter = useStartPreview('chat');
  const [view, setView] = useState<'messages' | 'feed'>('messages');
  const [phrasing, setPhrasing] = useState(false);
  useAsLatestTrace(trace);
  const items = useLitPath('chat', trace);
  const underWay = trace !== undefined && !hasEnded(trace.status);
  const cancel = useCancelRun(chat ?? '');
  // A chat that is only left would wait for its next message for good.
  const startOver = (): void => {
    if (underWay) cancel.mutate();
    show(session, { chat: undefined });
  };
  useViewCommands('chat', [
    { id: 'phrasings', label: 'Try phrasings', run: () => setPhrasing(true) },
    { id: 'new', label: 'New chat', offered: chat !== undefined, run: startOver },
    ...VIEWS.map(({ value, label }) => ({
      id: value,
      label: `Show the chat’s ${label.toLowerCase()}`,
      offered: chat !== undefined && view !== value,
      run: () => setView(value),
    })),
  ]);

  return (
    <div className="flex h-full">
      <TesterColumn chat feed={feed} names={names} starter={starter}>
        {trace && <ChatState trace={trace} names={names} />}
      </TesterColumn>
      <div className="flex min-w-0 flex-1 flex-col">
        {chat === undefined && <NoChatYet onTryPhrasings={() => setPhrasing(true)} />}
        {chat !== undefined && !trace && <FeedLoading feed={feed} onClose={() => show(session, { chat: undefined })} />}
        {run && trace && (
          <>
            <RunBar tab="chat" run={run} trace={trace} reconnecting={feed.reconnecting}>
              <Segmented label="Show" value={view} onChange={setView} options={VIEWS} className="mr-auto" />
              <IconButton icon={Quote} label="Try phrasings" onClick={() => setPhrasing(true)} />
              <Button size="sm" variant="ghost" icon={Plus} onClick={startOver}>
                New chat
              </Button>
            </RunBar>
            {view === 'messages' ? (
              <ConversationView trace={trace} names={names} streams={streams} />
            ) : (
              <Feed trace={trace} names={names} streams={streams} items={items} {...selection} />
            )}
            {underWay && <MessageBox runId={run.id} awaited={trace.waitingFor === 'message'} />}
          </>
        )}
      </div>
      {phrasing && <PhrasingsDialog chat={trace} onClose={() => setPhrasing(false)} />}
    </div>
  );
}

function NoChatYet({ onTryPhrasings }: { onTryPhrasings: () => void }): ReactNode {
  const action = (
    <Button size="sm" icon={Quote} onClick={onTryPhrasings}>
      Try phrasings
    </Button>
  );
  return (
    <Empty icon={MessagesSquare} title="Talk to the draft as its user would" action={action} className="py-2">
      The canvas lights the current step, the variables fill in, and each move says why it was made.
    </Empty>
  );
}
