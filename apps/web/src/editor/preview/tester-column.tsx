import type { ReactNode } from 'react';
import type { Names } from '../../flow-ui/feed/names.ts';
import type { RunFeed } from '../../flow-ui/feed/use-run-feed.ts';
import type { PreviewStarter } from '../../flow-ui/runs/run-requests.ts';
import { heldCalls } from '../../flow-ui/runs/trace.ts';
import { HeldCalls } from './held/held-calls.tsx';
import { RunSetup } from './run-setup.tsx';

interface TesterColumnProps {
  feed?: RunFeed;
  names: Names;
  starter: PreviewStarter;
  chat?: boolean;
  /** Stands in for the set-up form while nothing is asked of the tester. */
  children?: ReactNode;
}

/** Where the tester acts: starts a run, or answers what the one under way asks. */
export function TesterColumn({ feed, names, starter, chat, children }: TesterColumnProps): ReactNode {
  const held = feed?.trace ? heldCalls(feed.trace) : [];
  const asks = held.length > 0;
  return (
    <div className="flex w-72 shrink-0 flex-col border-r">
      <RunSetup starter={starter} chat={chat} hidden={asks || Boolean(children)} />
      {asks && feed?.run ? (
        <section aria-label="Your turn" className="relative flex flex-1 flex-col gap-2 overflow-y-auto bg-sunken p-2">
          <HeldCalls runId={feed.run.id} held={held} names={names} />
        </section>
      ) : (
        children
      )}
    </div>
  );
}
