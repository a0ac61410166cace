import { counted } from '@signalbox/conditions';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import type { Execution, Trace } from '../runs/trace.ts';
import { FollowingLog } from './following-log.tsx';
import type { LineKind } from './line.ts';
import { LineRow } from './line-row.tsx';
import { linesOf } from './lines.ts';
import type { Names } from './names.ts';

/** In events, of which about half give a line. */
const PAGE = 800;
const DECISIONS = new Set<LineKind>(['true', 'false', 'undecided', 'skip', 'hand-off', 'outcome', 'review', 'failure']);

interface FeedProps {
  label?: string;
  trace: Trace;
  names: Names;
  streams?: ReadonlyMap<string, string>;
  /** Lines about this step or connection stand out. */
  marked?: string;
  decisionsOnly?: boolean;
  fromStart?: boolean;
  onSelect?: (id: string) => void;
  stepActions?: (execution: Execution) => ReactNode;
}

/** A run in words, line by line. Of a long one the latest lines are worded and drawn, and earlier ones on request. */
export function Feed({ label = 'Live feed', ...props }: FeedProps): ReactNode {
  const { trace, names, streams, marked, decisionsOnly, fromStart, onSelect, stepActions } = props;
  const [room, setRoom] = useState(PAGE);
  const start = Math.max(0, trace.events.length - room * (decisionsOnly ? 5 : 1));
  const lines = useMemo(
    () => linesOf(trace, names, start).filter(({ kind }) => !decisionsOnly || DECISIONS.has(kind)),
    [trace, names, start, decisionsOnly],
  );
  const list = useRef<HTMLOListElement>(null);
  // A line that was clicked is in view already.
  useEffect(() => {
    if (marked === undefined) return;
    const spot =
      list.current?.querySelector('[data-marked]:focus-within') ?? list.current?.querySelector('[data-marked]');
    spot?.scrollIntoView({ block: 'nearest' });
  }, [marked]);
  return (
    <FollowingLog label={label} fromStart={fromStart} className="p-1.5">
      {start > 0 && (
        <Button size="sm" variant="ghost" onClick={() => setRoom(room + PAGE * 5)}>
          Show earlier ({counted(start, 'event')})
        </Button>
      )}
      {lines.length === 0 && start === 0 && decisionsOnly && (
        <p className="px-2 py-0.5 text-muted">No decision so far.</p>
      )}
      <ol ref={list}>
        {lines.map((line) => {
          const place = line.about === undefined ? undefined : names.placeOf(line.about);
          const isHeading = line.kind === 'step' || line.kind === 'run' || line.kind === 'skip';
          return (
            <li
              key={line.index}
              data-kind={line.kind}
              data-marked={marked !== undefined && marked === place ? '' : undefined}
              data-depth={line.depth}
              style={{ marginLeft: line.depth * 24 }}
              className={cn(
                line.depth > 0 && 'border-line-strong border-l pl-1',
                !isHeading && !decisionsOnly && 'pl-5.5',
                'data-marked:bg-accent-soft',
              )}
            >
              <LineRow
                line={line}
                streamed={line.streaming && streams?.get(line.streaming)}
                onSelect={onSelect && place !== undefined ? () => onSelect(place) : undefined}
                actions={line.execution && stepActions?.(line.execution)}
              />
            </li>
          );
        })}
      </ol>
    </FollowingLog>
  );
}
