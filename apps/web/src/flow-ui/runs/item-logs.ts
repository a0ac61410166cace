import { isRunEvent, type LoggedEvent } from '@signalbox/contracts/run-log';
import { type Call, type ItemsProgress, ItemTable } from '@signalbox/engine';
import { itemPrefix, itemPrefixOf } from '@signalbox/graph';

/** The part of a run's log that is about one item of a For each or, with no `outer`, about none. */
export interface ItemLog<Entry> {
  /** Goes before the ids of its steps. */
  prefix: string;
  outer?: ItemLog<Entry>;
  /** The number of its For each's execution, and its index. */
  place?: { list: number; index: number };
  /** Without what the items of its own lists did. */
  own: Entry[];
  /** With that. The outermost log leaves it empty, as that would be the run over again. */
  all: Entry[];
  lists: ItemsProgress[];
  /** How many items its lists have, at any depth. */
  itemCount: number;
}

/** Sorts a run's entries by item as they come, so that showing one item of thousands costs only that item's work. */
export class ItemLogs<Entry extends { event: LoggedEvent }> {
  readonly table = new ItemTable();
  readonly outermost = newLog<Entry>('');
  /** The log that each list is in, and those of its items, by the number of the For each's execution. */
  private readonly lists = new Map<number, { holder: ItemLog<Entry>; items: ItemLog<Entry>[] }>();
  /** A loop may bring a prefix round again, and then it means the later item. */
  private readonly latest = new Map<string, ItemLog<Entry>>();

  add(entry: Entry, callWith: (id: string) => Call | undefined): void {
    const { event } = entry;
    if (isRunEvent(event)) this.table.observe(event);
    const isOfItem = event.type === 'item-started' || event.type === 'item-finished';
    const prefix = isOfItem ? itemPrefix(event.step, event.index) : itemPrefixOf(stepOf(event, callWith) ?? '');
    const list = event.type === 'item-started' && this.lists.get(event.execution);
    if (list) {
      const item = {
        ...newLog<Entry>(prefix),
        outer: list.holder,
        place: { list: event.execution, index: event.index },
      };
      list.items[event.index] = item;
      this.latest.set(prefix, item);
    }
    const log = this.latest.get(prefix) ?? this.outermost;
    log.own.push(entry);
    for (let level = log; level.outer; level = level.outer) level.all.push(entry);
    // Where a preview stands is news wherever one is looking.
    if (event.type === 'run-paused' && log.outer) this.outermost.own.push(entry);
    if (event.type === 'items-found') this.addList(log, this.table.lists.get(event.execution) as ItemsProgress);
  }

  /** With no `index`, or that of an item yet to start, the log that the list itself is in. */
  logOf(list: number, index?: number): ItemLog<Entry> {
    const { holder = this.outermost, items = [] } = this.lists.get(list) ?? {};
    return items[index ?? -1] ?? holder;
  }

  /** Of the item that an id such as `sorted[2]/sort` is in. */
  placeOf(runId: string): ItemLog<Entry>['place'] {
    return this.latest.get(itemPrefixOf(runId))?.place;
  }

  private addList(holder: ItemLog<Entry>, list: ItemsProgress): void {
    holder.lists.push(list);
    this.lists.set(list.execution, { holder, items: [] });
    for (const log of logsAround(holder)) log.itemCount += list.count;
  }
}

/** The log itself and those round it, outermost first. */
export function logsAround<Entry>(log: ItemLog<Entry>): ItemLog<Entry>[] {
  return log.outer ? [...logsAround(log.outer), log] : [log];
}

function newLog<Entry>(prefix: string): ItemLog<Entry> {
  return { prefix, own: [], all: [], lists: [], itemCount: 0 };
}

function stepOf(event: LoggedEvent, callWith: (id: string) => Call | undefined): string | undefined {
  if (event.type === 'run-finished') return undefined;
  if ('step' in event) return event.step;
  if ('call' in event) return typeof event.call === 'string' ? callWith(event.call)?.step : event.call.step;
  return event.type === 'moved' ? event.from : undefined;
}
