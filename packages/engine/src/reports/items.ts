import type { Json } from '@signalbox/conditions';
import { itemPrefix } from '@signalbox/graph';
import type { ItemEnding, RunEvent } from '../events.ts';

/** One item that has started. */
export type ItemRow = {
  index: number;
  item: Json;
  /** Goes before the ids of its steps and connections, as in `sorted[2]/`. */
  prefix: string;
} & (ItemEnding | { status: 'running' });

/** How far one visit to a For each has got. */
export interface ItemsProgress {
  /** As the run names it, such as `rows[1]/cells`. */
  step: string;
  execution: number;
  count: number;
  /** By index. Items start in order, so those past the end are still to come. */
  rows: ItemRow[];
  totals: Record<ItemRow['status'], number>;
}

/** The items of every For each in a run, kept up event by event at a cost that doesn't grow with the list. */
export class ItemTable {
  /** By execution, in starting order. */
  readonly lists = new Map<number, ItemsProgress>();

  constructor(events: readonly RunEvent[] = []) {
    for (const event of events) this.observe(event);
  }

  observe(event: RunEvent): void {
    if (event.type === 'items-found') {
      const { step, execution, count } = event;
      const totals = { running: 0, ok: 0, 'left-out': 0, failed: 0 };
      this.lists.set(execution, { step, execution, count, rows: [], totals });
    } else if (event.type === 'item-started') {
      const { step, execution, index, item } = event;
      this.put(execution, { index, item, prefix: itemPrefix(step, index), status: 'running' });
    } else if (event.type === 'item-finished') {
      const { type: _, step, execution, ...ending } = event;
      const item = this.lists.get(execution)?.rows[event.index]?.item ?? null;
      this.put(execution, { ...ending, item, prefix: itemPrefix(step, event.index) });
    }
  }

  private put(execution: number, row: ItemRow): void {
    const list = this.lists.get(execution);
    if (!list) return;
    const before = list.rows[row.index];
    if (before) list.totals[before.status]--;
    list.totals[row.status]++;
    list.rows[row.index] = row;
  }
}
