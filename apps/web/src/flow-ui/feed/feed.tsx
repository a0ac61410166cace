import { hasEnded } from '@signalbox/contracts/runs';
import { ArrowLeft } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import { Button } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import { VirtualList } from '../../ui/virtual-list.tsx';
import type { Execution, Trace } from '../runs/trace.ts';
import { FollowingLog } from './following-log.tsx';
import { entriesOf, type ItemPick, isFolded } from './item-pick.ts';
import type { Line, LineKind } from './line.ts';
import { LineRow } from './line-row.tsx';
import { linesOf } from './lines.ts';
import type { Names } from './names.ts';

const MOST_WHOLE = 300;
const HEADINGS = new Set<LineKind>(['step', 'run', 'skip', 'item']);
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
  /** Adds the table of a For each's items, and narrows the lines to the one that is picked. */
  items?: ItemPick;
  onSelect?: (id: string) => void;
  stepActions?: (execution: Execution) => ReactNode;
}

const ItemsPane = lazy(() => import('./items-pane.tsx').then(({ ItemsPane }) => ({ default: ItemsPane })));

/** A run in words, line by line, beside the items of its For each if it has one. */
export function Feed(props: FeedProps): ReactNode {
  const { trace, names, items } = props;
  const list = items?.list;
  return (
    <div className="@container flex min-h-0 min-w-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col @xl:flex-row">
        {items && list && (
          <Suspense>
            <ItemsPane trace={trace} names={names} items={{ ...items, list }} />
          </Suspense>
        )}
        <Lines key={items?.log.prefix} {...props} />
      </div>
    </div>
  );
}

function Lines({ label = 'Live feed', ...props }: FeedProps): ReactNode {
  const { trace, names, streams, marked, decisionsOnly, fromStart, items, onSelect, stepActions } = props;
  const log = items?.log ?? trace.items.outermost;
  const events = entriesOf(trace, log);
  const lines = useMemo(
    () => linesOf({ ...trace, events }, names, log.prefix).filter(({ kind }) => !decisionsOnly || DECISIONS.has(kind)),
    [trace, events, log, names, decisionsOnly],
  );
  const keys = useMemo(() => lines.map(({ index }) => index), [lines]);
  const placeOf = ({ about }: Line): string | undefined => (about === undefined ? undefined : names.placeOf(about));
  return (
    <FollowingLog label={label} fromStart={fromStart || (log.outer && hasEnded(trace.status))} className="p-1.5">
      {items && log.outer && (
        <Button size="sm" variant="ghost" icon={ArrowLeft} onClick={items.showAll}>
          The whole run
        </Button>
      )}
      {lines.length === 0 && decisionsOnly && <p className="px-2 py-0.5 text-muted">No decision so far.</p>}
      <VirtualList
        as="ol"
        items={lines}
        keys={keys}
        mostWhole={MOST_WHOLE}
        rowHeight={24}
        sought={marked}
        isSought={(line) => placeOf(line) === marked}
      >
        {(line, row) => {
          const place = placeOf(line);
          const isHeading = HEADINGS.has(line.kind);
          return (
            <li
              key={line.index}
              {...row}
              data-kind={line.kind}
              data-marked={marked !== undefined && marked === place ? '' : undefined}
              data-depth={line.depth}
              style={{ ...row.style, marginLeft: line.depth * 24 }}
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
              {items && line.list !== undefined && isFolded(log) && (
                <p className="pl-7.5 text-faint text-xs">Pick an item in the table to see what it did.</p>
              )}
            </li>
          );
        }}
      </VirtualList>
    </FollowingLog>
  );
}
