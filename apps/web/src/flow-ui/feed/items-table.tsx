import type { ItemRow, ItemsProgress } from '@signalbox/engine';
import {
  Check,
  CircleDashed,
  CircleHelp,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Minus,
  Square,
  X,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { cn } from '../../ui/cn.ts';
import type { Execution } from '../runs/trace.ts';
import { useRowsInView } from '../values/use-rows-in-view.ts';
import { summaryOf } from '../values/value-text.ts';

const STATES: Record<
  ItemRow['status'] | Execution['status'] | 'ahead',
  { icon: LucideIcon; name: string; colour: string }
> = {
  ok: { icon: Check, name: 'Done', colour: 'text-passed' },
  failed: { icon: X, name: 'Failed', colour: 'text-failed' },
  'left-out': { icon: Minus, name: 'Left out', colour: 'text-skipped' },
  running: { icon: LoaderCircle, name: 'Running', colour: 'text-accent' },
  waiting: { icon: Hourglass, name: 'Waiting', colour: 'text-undecided' },
  stopped: { icon: Square, name: 'Stopped', colour: 'text-undecided' },
  unknown: { icon: CircleHelp, name: 'Unknown', colour: 'text-undecided' },
  ahead: { icon: CircleDashed, name: 'Not begun', colour: 'text-faint' },
};

const ROOM = 80;
const STRIDES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

interface ItemsTableProps {
  list: ItemsProgress;
  /** How things stand with the For each, and so with its unfinished items. */
  atWork: Execution['status'];
  failedOnly: boolean;
  picked?: number;
  onPick(index: number | undefined): void;
}

/** A click picks an item or lets it go, and the arrow keys go from one to the next. */
export function ItemsTable({ list, atWork, failedOnly, picked, onPick }: ItemsTableProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const begun = failedOnly ? list.rows.filter(({ status }) => status === 'failed') : list.rows;
  const count = failedOnly ? begun.length : list.count;
  const { indexes, above, below, measure, reveal } = useRowsInView(count, scroller);
  const walk = (event: KeyboardEvent): void => {
    const stride = STRIDES[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    const from = begun.findIndex(({ index }) => index === picked);
    const to = Math.max(0, Math.min(from + stride, begun.length - 1));
    onPick(begun[to]?.index);
    reveal(to);
  };
  const toggle = (index: number): void => {
    // The keyboard stays on the table, as the row may be scrolled out of the page.
    scroller.current?.focus();
    onPick(index === picked ? undefined : index);
  };
  return (
    <section
      ref={scroller}
      aria-label="Table of items"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      onKeyDown={walk}
      className="min-h-0 flex-1 scroll-pt-6 overflow-y-auto -outline-offset-2"
    >
      <table aria-rowcount={count + 1} className="w-full table-fixed text-xs/5.5">
        <thead className="sticky top-0 z-1 bg-surface text-left text-faint *:*:font-medium">
          <tr>
            <th className="w-13 pl-3">Index</th>
            <th className="w-22">State</th>
            <th>Item</th>
            <th className="pl-2">Result</th>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: above }} />
          {indexes.map((at) => {
            const row = begun[at];
            const index = row?.index ?? at;
            return (
              <tr
                key={index}
                ref={measure}
                data-index={at}
                aria-rowindex={at + 2}
                className={cn('relative', index === picked ? 'bg-accent-soft' : row && 'hover:bg-hover')}
              >
                <td className="pl-3 text-muted tabular-nums">
                  <button
                    type="button"
                    tabIndex={-1}
                    disabled={!row}
                    aria-label={`Item ${index}`}
                    aria-pressed={index === picked}
                    className="after:absolute after:inset-0"
                    onClick={() => toggle(index)}
                  >
                    {index}
                  </button>
                </td>
                <ItemCells row={row} atWork={atWork} />
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: below }} />
        </tbody>
      </table>
    </section>
  );
}

function ItemCells({ row, atWork }: { row?: ItemRow; atWork: Execution['status'] }): ReactNode {
  const state = row?.status === 'running' ? atWork : (row?.status ?? 'ahead');
  const { icon: Icon, name, colour } = STATES[state];
  return (
    <>
      <td className={cn('truncate', colour)}>
        <Icon aria-hidden size={12} className={cn('mr-1 inline align-[-2px]', state === 'running' && 'animate-spin')} />
        {name}
      </td>
      <td className="truncate font-mono">{row && summaryOf(row.item, ROOM)}</td>
      <td className={cn('truncate px-2', row?.status === 'failed' ? 'text-failed' : 'font-mono text-muted')}>
        {row?.status === 'ok' && summaryOf(row.result, ROOM)}
        {row?.status === 'failed' && row.error}
      </td>
    </>
  );
}
