import { Drama, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Feed } from '../../flow-ui/feed/feed.tsx';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useFeedSelection, useLitPath } from '../../flow-ui/feed/on-canvas.ts';
import { RewindSlider, useRewind } from '../../flow-ui/feed/rewind.tsx';
import { type Playback, show } from '../../flow-ui/runs/shown-runs.ts';
import { traceOf, untimed } from '../../flow-ui/runs/trace.ts';
import { useViewCommands } from '../../flow-ui/runs/view-commands.ts';
import { useSession } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';

export function PlaybackView({ playback, names }: { playback: Playback; names: Names }): ReactNode {
  const session = useSession();
  const whole = useMemo(() => traceOf(untimed(playback.events)), [playback]);
  const rewind = useRewind(whole, { play: true });
  const items = useLitPath('preview', rewind.trace);
  const close = (): void => show(session, { playback: undefined });
  useViewCommands('preview', [{ id: 'close-playback', label: 'Close the scripted run', run: close }]);
  return (
    <>
      <div className="flex h-10 shrink-0 items-center gap-2 border-b px-3">
        <Badge tone="model" icon={Drama}>
          Scripted
        </Badge>
        <h2 title={playback.title} className="min-w-0 flex-1 truncate font-medium">
          {playback.title}
        </h2>
        <RewindSlider rewind={rewind} />
        <IconButton icon={X} label="Close the scripted run" onClick={close} />
      </div>
      <Feed trace={rewind.trace} names={names} items={items} {...useFeedSelection()} />
    </>
  );
}
