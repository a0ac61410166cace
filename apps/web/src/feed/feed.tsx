import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { FollowingLog } from './following-log.tsx';
import type { Line } from './line.ts';
import { LineRow } from './line-row.tsx';
import { linesOf } from './lines.ts';
import type { Names } from './names.ts';
import type { Execution, Trace } from './trace.ts';
import { counted } from './words.ts';

const PAGE = 400;

interface FeedProps {
  label?: string;
  trace: Trace;
  names: Names;
  streams?: ReadonlyMap<string, string>;
  /** Lines about this step or connection stand out. */
  marked?: string;
  only?: (line: Line) => boolean;
  onSelect?: (id: string) => void;
  stepActions?: (execution: Execution) => ReactNode;
}

/** A run in words, line by line. Of a long one the latest lines are drawn, and earlier ones on request. */
export function Feed({ label = 'Live feed', ...props }: FeedProps): ReactNode {
  const { trace, names, streams, marked, only, onSelect, stepActions } = props;
  const [room, setRoom] = useState(PAGE);
  const lines = useMemo(() => linesOf(trace, names).filter((line) => only?.(line) ?? true), [trace, names, only]);
  const hidden = Math.max(0, lines.length - room);
  return (
    <FollowingLog label={label} className="p-1.5">
      {hidden > 0 && (
        <Button size="sm" variant="ghost" onClick={() => setRoom(room + PAGE * 5)}>
          Show earlier ({counted(hidden, 'line')})
        </Button>
      )}
      <ol>
        {lines.slice(hidden).map((line) => {
          const place = line.about === undefined ? undefined : names.placeOf(line.about);
          const isHeading = line.kind === 'step' || line.kind === 'run' || line.kind === 'skip';
          return (
            <li
              key={line.index}
              data-kind={line.kind}
              data-depth={line.depth}
              style={{ marginLeft: line.depth * 24 }}
              className={cn(
                line.depth > 0 && 'border-line-strong border-l pl-1',
                !isHeading && 'pl-5.5',
                marked !== undefined && marked === place && 'bg-accent-soft',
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
