import type { ReactNode } from 'react';
import { cn } from './cn.ts';

export interface Column<Row> {
  header: string;
  /** For a column of buttons, whose header only a screen reader needs. */
  hideHeader?: boolean;
  cell: (row: Row) => ReactNode;
  className?: string;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  className?: string;
}

/** Put on a row's main link, to make the whole row its target. The row's other controls need `relative`. */
export const rowLinkClass = 'font-medium after:absolute after:inset-0';

export function Table<Row>({ label, columns, rows, rowKey, className }: TableProps<Row>): ReactNode {
  return (
    <div className={cn('relative shrink-0 overflow-x-auto rounded-lg border bg-surface', className)}>
      <table aria-label={label} className="w-full text-left">
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.header}
                className={cn('h-8 whitespace-nowrap px-3 font-medium text-faint text-xs', column.className)}
              >
                <span className={cn('font-sans', column.hideHeader && 'sr-only')}>{column.header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)} className="relative border-t hover:bg-page">
              {columns.map((column) => (
                <td key={column.header} className={cn('h-10 px-3 py-1.5', column.className)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
