import { counted } from '@signalbox/conditions';
import { isFileRef } from '@signalbox/graph';
import { ChevronRight, CornerDownLeft } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import { cn } from '../../ui/cn.ts';
import { dragProps, type Picking } from './picking.ts';
import { keysOf, openedToFit, type TreeRow, treeRows } from './tree-rows.ts';
import { MOST_DRAWN, useRowsInView } from './use-rows-in-view.ts';
import { Brief, Found } from './value-parts.tsx';
import { type Container, countOf, cut, isContainer, sizeText } from './value-text.ts';

const ROWS_AT_FIRST = 30;
const ROOM = { folded: 120, opened: 100_000 };
const INDENT = { pixels: 14, mostLevels: 12 };

interface ValueTreeProps {
  value: Container;
  label: string;
  search?: RegExp;
  whole?: boolean;
  foldsFiles?: boolean;
  picking?: Picking;
}

/** A long text opens as a list or an object does. */
function canOpen({ value }: TreeRow): boolean {
  return isContainer(value) ? countOf(value) > 0 : typeof value === 'string' && value.length > ROOM.folded;
}

export function ValueTree({ value, label, search, whole = false, foldsFiles, picking }: ValueTreeProps): ReactNode {
  const treeId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [cursor, setCursor] = useState(0);
  const opened = useMemo(() => openedToFit(value, ROWS_AT_FIRST), [value]);
  const rows = useMemo(
    () =>
      treeRows(value, {
        toggled,
        search,
        isOpenAtFirst: (id, part) => (whole ? !(foldsFiles && isFileRef(part)) : opened.has(id)),
      }),
    [value, toggled, search, whole, foldsFiles, opened],
  );
  const view = useRowsInView(rows.length, scroller);
  const active = Math.min(cursor, rows.length - 1);
  const current = rows[active];
  if (!current) return <p className="px-2 py-1 text-muted text-xs">Nothing matches.</p>;

  const toggle = (row: TreeRow): void => {
    if (canOpen(row)) setToggled(new Map(toggled).set(row.id, !row.isOpen));
  };
  const moveTo = (index: number): void => {
    if (!rows[index]) return;
    setCursor(index);
    view.reveal(index);
  };
  const isOpen = canOpen(current) && current.isOpen;
  const keys: Record<string, () => void> = {
    ArrowDown: () => moveTo(active + 1),
    ArrowUp: () => moveTo(active - 1),
    Home: () => moveTo(0),
    End: () => moveTo(rows.length - 1),
    ArrowRight: () => (isOpen ? moveTo(active + 1) : toggle(current)),
    ArrowLeft: () => (isOpen ? toggle(current) : moveTo(rows.indexOf(current.parent ?? current))),
    ' ': () => toggle(current),
    Enter: () => (picking ? picking.onPick(keysOf(current)) : toggle(current)),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };

  return (
    <div
      ref={scroller}
      role="tree"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={view.indexes.includes(active) ? `${treeId}-${active}` : undefined}
      onKeyDown={onKeyDown}
      className={cn(
        'group/tree min-h-0 overflow-y-auto font-mono text-xs/4.5 outline-none [overflow-anchor:none]',
        rows.length > MOST_DRAWN && 'max-h-[70dvh]',
      )}
    >
      <div style={{ paddingTop: view.above, paddingBottom: view.below }}>
        {view.indexes.map((index) => {
          const row = rows[index] as TreeRow;
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree holds the focus and takes the keys.
            <div
              key={row.id}
              id={`${treeId}-${index}`}
              ref={view.measure}
              data-index={index}
              role="treeitem"
              aria-level={row.depth + 1}
              aria-expanded={canOpen(row) ? row.isOpen : undefined}
              style={{ paddingLeft: Math.min(row.depth, INDENT.mostLevels) * INDENT.pixels }}
              onClick={() => {
                setCursor(index);
                if (getSelection()?.isCollapsed !== false) toggle(row);
              }}
              className={cn(
                'group/row relative flex gap-1 rounded py-0.5 pr-1 -outline-offset-2 outline-accent hover:bg-hover',
                index === active && 'group-focus-visible/tree:outline-2',
              )}
            >
              <RowContent row={row} search={search} whole={whole} picking={picking} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function RowContent({ row, search, whole, picking }: { row: TreeRow } & Partial<ValueTreeProps>): ReactNode {
  const { key, value, isOpen } = row;
  const room = whole ? Number.POSITIVE_INFINITY : ROOM.opened;
  const isUnfolded = isOpen && canOpen(row);
  return (
    <>
      <ChevronRight
        aria-hidden
        size={12}
        className={cn('mt-0.75 text-faint', isOpen && 'rotate-90', !canOpen(row) && 'invisible')}
      />
      <span
        {...dragProps(picking, () => keysOf(row))}
        className={cn(
          'wrap-anywhere max-w-1/2 shrink-0 self-start rounded px-1',
          picking ? 'cursor-grab bg-accent-soft text-accent' : 'text-muted',
        )}
      >
        {typeof key === 'number' ? key : <Found text={cut(key, whole ? room : ROOM.folded)} search={search} />}
      </span>{' '}
      <span className={cn('min-w-0 flex-1', isContainer(value) ? 'truncate' : 'wrap-anywhere whitespace-pre-wrap')}>
        {isContainer(value) && isUnfolded && !isFileRef(value) ? (
          <span className="font-sans text-faint">{sizeText(value)}</span>
        ) : (
          <Brief value={value} room={isUnfolded ? room : ROOM.folded} search={search} />
        )}
        {typeof value === 'string' && value.length > (isUnfolded ? room : ROOM.folded) && (
          <span className="ml-1 font-sans text-faint">{counted(value.length, 'character')}</span>
        )}
      </span>
      {picking && (
        <button
          type="button"
          tabIndex={-1}
          aria-hidden
          title={picking.label}
          onMouseDown={(event) => event.preventDefault()}
          onClick={(event) => {
            event.stopPropagation();
            picking.onPick(keysOf(row));
          }}
          className="absolute top-0.5 right-0.5 hidden size-4.5 place-items-center rounded border bg-raised text-muted hover:text-ink group-hover/row:grid"
        >
          <CornerDownLeft size={11} />
        </button>
      )}
    </>
  );
}
