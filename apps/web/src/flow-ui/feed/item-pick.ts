import type { ItemsProgress } from '@signalbox/engine';
import { isSeenFrom, withoutItems } from '@signalbox/graph';
import { useMemo, useState } from 'react';
import { type ItemLog, logsAround } from '../runs/item-logs.ts';
import type { Execution, TimedEvent, Trace } from '../runs/trace.ts';

/** Which For each of a run has its items on show, and which of those is picked. */
export interface ItemPick {
  list?: ItemsProgress;
  index?: number;
  /** What the canvas and the feed are narrowed to: the item, or else the one that its list is in, or the whole run. */
  log: ItemLog<TimedEvent>;
  pick(list: ItemsProgress, index?: number): void;
  showAll(): void;
}

/** Until a choice is made, it goes by the id that is `selected`: that For each, or the item that it names, or the latest list. */
export function useItemPick(trace: Trace, selected?: string): ItemPick {
  const [chosen, choose] = useState<{ of: Trace['start']; list: number; index?: number }>();
  return useMemo(() => {
    const { items, start } = trace;
    const { lists } = items.outermost;
    const wanted = chosen && chosen.of === start ? chosen : items.placeOf(selected ?? '');
    const own = wanted && items.table.lists.get(wanted.list);
    const list = own ?? lists.findLast(({ step }) => step === selected) ?? lists.at(-1);
    const index = own?.rows[wanted?.index ?? -1]?.index;
    const log = items.logOf(list?.execution ?? 0, index);
    return {
      list,
      index,
      log,
      pick: ({ execution }, next) => choose({ of: start, list: execution, index: next }),
      showAll: () => choose({ of: start, list: logsAround(log)[1]?.place?.list ?? 0 }),
    };
  }, [trace, chosen, selected]);
}

/** Up to this many items are all told in the feed. */
const FEW = 10;

export function isFolded({ itemCount }: ItemLog<TimedEvent>): boolean {
  return itemCount > FEW;
}

/** The entries that the feed tells of. */
export function entriesOf(trace: Trace, log = trace.items.outermost): TimedEvent[] {
  if (isFolded(log)) return log.own;
  return log.outer ? log.all : trace.events;
}

/** Each time that a step ran: for the item of `log` if it is in that item's For each, and else for any. */
export function executionsAt(trace: Trace, log: ItemLog<TimedEvent>, id: string): Execution[] {
  return [...trace.executions.values()].filter(
    ({ step }) => step.endsWith(id) && withoutItems(step) === id && isSeenFrom(log.prefix, step),
  );
}
