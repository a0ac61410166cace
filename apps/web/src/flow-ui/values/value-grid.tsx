import { counted, type Json, type JsonObject } from '@signalbox/conditions';
import { type ReactNode, useMemo, useRef } from 'react';
import { cn } from '../../ui/cn.ts';
import { dragProps, type Picking } from './picking.ts';
import { columnsOf, type ValueTable } from './tables.ts';
import { useRowsInView } from './use-rows-in-view.ts';
import { Brief, Found } from './value-parts.tsx';
import { cut, holds } from './value-text.ts';

const MOST_COLUMNS = 40;
const CELL_ROOM = 48;

interface ValueGridProps {
  table: ValueTable;
  label: string;
  search?: RegExp;
  picking?: Picking;
}

/** A list of objects, with a row for each and a column for each field. A search leaves the rows that hold it. */
export function ValueGrid({ table: { keys, items }, label, search, picking }: ValueGridProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const allColumns = useMemo(() => columnsOf(items), [items]);
  const columns = allColumns.slice(0, MOST_COLUMNS);
  const places = useMemo(
    () => items.flatMap((item, place) => (!search || holds(item, search) ? place : [])),
    [items, search],
  );
  const view = useRowsInView(places.length, scroller);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it. */}
      <div ref={scroller} tabIndex={0} className="max-h-[70dvh] min-h-0 overflow-auto -outline-offset-2">
        <table aria-label={label} aria-rowcount={places.length + 1} className="min-w-full font-mono text-xs/4.5">
          <thead className="sticky top-0 bg-sunken text-left text-muted">
            <tr className="*:whitespace-nowrap *:px-2 *:py-0.5 *:font-medium">
              <th className="w-0 text-right">#</th>
              {columns.map((column) => (
                <th
                  key={column}
                  {...dragProps(picking, () => [...keys, 0, column])}
                  className={cn(picking && 'cursor-grab text-accent')}
                >
                  <Found text={cut(column, CELL_ROOM)} search={search} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {view.above > 0 && <tr style={{ height: view.above }} />}
            {view.indexes.map((index) => {
              const place = places[index] as number;
              const item = items[place] as JsonObject;
              return (
                <tr
                  key={place}
                  ref={view.measure}
                  data-index={index}
                  aria-rowindex={index + 2}
                  className="border-t *:whitespace-nowrap *:px-2 *:py-0.5 hover:bg-hover"
                >
                  <td className="text-right text-faint">{place}</td>
                  {columns.map((column) => (
                    <td key={column} {...dragProps(picking, () => [...keys, place, column])}>
                      {Object.hasOwn(item, column) && (
                        <Brief value={item[column] as Json} room={CELL_ROOM} search={search} />
                      )}
                    </td>
                  ))}
                </tr>
              );
            })}
            {view.below > 0 && <tr style={{ height: view.below }} />}
          </tbody>
        </table>
      </div>
      <p role="status" className="shrink-0 px-2 text-faint text-xs">
        {search && `${places.length.toLocaleString('en')} of `}
        {counted(items.length, 'item')}
        {allColumns.length > MOST_COLUMNS &&
          `. The tree has ${counted(allColumns.length - MOST_COLUMNS, 'more field')}.`}
      </p>
    </>
  );
}
