import { type Json, printPath, stringifyJson } from '@signalbox/conditions';
import { isFileRef } from '@signalbox/graph';
import { Copy, Table2 } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import { copyText } from '../../ui/copy-field.tsx';
import { Select } from '../../ui/select.tsx';
import { FileLink } from './file-link.tsx';
import { LongText } from './long-text.tsx';
import type { Picking } from './picking.ts';
import { tablesIn, type ValueTable } from './tables.ts';
import { ValueGrid } from './value-grid.tsx';
import { Brief } from './value-parts.tsx';
import { type Container, countOf, isContainer, searchFor, spelt } from './value-text.ts';
import { ValueTree } from './value-tree.tsx';

const TEXT_ROOM = 1000;
/** A flat value of up to this many fields is read at a glance, and needs no tools. */
const FEW = 8;

interface ValueViewerProps {
  value: Json;
  /** What the value is, for screen readers. */
  label: string;
  /** Nothing is folded or cut short, as for someone who must approve it. */
  whole?: boolean;
  /** Even so, a file starts as its link alone. */
  foldsFiles?: boolean;
  picking?: Picking;
  /** Give it a height here, within which it scrolls. */
  className?: string;
}

/** Any value: text as it is, and a list or an object as a tree or a table, with search. */
export function ValueViewer({ value, whole, className, ...rest }: ValueViewerProps): ReactNode {
  const box = cn('relative flex min-h-0 min-w-0 flex-col gap-1 rounded-md border bg-surface p-1', className);
  if (isContainer(value) && countOf(value) > 0)
    return <Browser {...rest} value={value} whole={whole} className={box} />;
  return (
    <div className={cn(box, 'block overflow-y-auto px-2')}>
      {typeof value === 'string' && value !== '' ? (
        <LongText text={spelt(value)} room={whole ? value.length * 6 : TEXT_ROOM} />
      ) : (
        <span className="font-mono text-xs">
          <Brief value={value} room={TEXT_ROOM} />
        </span>
      )}
    </div>
  );
}

function nameOf({ keys }: ValueTable): string {
  return printPath({ root: 'stm', keys }).replace(/^stm\.?/, '');
}

function Browser({ className, ...tree }: ValueViewerProps & { value: Container }): ReactNode {
  const { value, label, picking } = tree;
  const [typed, setTyped] = useState('');
  const settled = useDeferredValue(typed);
  const search = useMemo(() => searchFor(settled), [settled]);
  const tables = useMemo(() => tablesIn(value), [value]);
  const [tableName, showTable] = useState<string>();
  const table = tables.find((each) => nameOf(each) === tableName);
  const isPlain = typed === '' && countOf(value) <= FEW && !Object.values(value).some(isContainer);
  return (
    <div className={className}>
      {isFileRef(value) && <FileLink file={value} className="shrink-0 px-1 pt-0.5" />}
      {!isPlain && (
        <div className="flex shrink-0 items-center gap-0.5">
          <input
            type="search"
            aria-label={`Search: ${label}`}
            placeholder="Search"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            className="control h-6 flex-1 border-transparent bg-sunken px-2 text-xs"
          />
          {table && nameOf(table) !== '' && (
            <Select
              aria-label="List"
              value={tableName}
              onChange={showTable}
              options={tables.map(nameOf).map((name) => ({ value: name, label: name }))}
              className="h-6 max-w-1/2 *:text-xs"
            />
          )}
          {tables[0] && (
            <IconButton
              icon={Table2}
              label="Show as a table"
              aria-pressed={table !== undefined}
              className="h-6"
              onClick={() => showTable(table ? undefined : nameOf(tables[0] as ValueTable))}
            />
          )}
          <IconButton
            icon={Copy}
            label="Copy as JSON"
            className="h-6"
            onClick={() => copyText(stringifyJson(value, 2))}
          />
        </div>
      )}
      {table ? (
        <ValueGrid key={tableName} table={table} label={label} search={search} picking={picking} />
      ) : (
        <ValueTree key={settled} {...tree} search={search} />
      )}
    </div>
  );
}
