import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { asksModel, type Call, sizeOf } from '@signalbox/engine';
import { itemPrefix, itemPrefixOf } from '@signalbox/graph';

interface OpenItem {
  events: LoggedEvent[];
  bytes: number;
}

/**
 * What a worker keeps of a log, for its reviews and for its end. It leaves out the calls to models, whose prompts would
 * be most of it, and lets go of an item's events once the item has ended. So a long list takes little memory.
 */
export class LogExcerpt {
  readonly events: LoggedEvent[] = [];
  /** About the memory that the run takes. */
  bytes = 0;
  /** The audit entry of a request tells of its items too. */
  keepsItems = false;
  /** By prefix. */
  readonly #items = new Map<string, OpenItem>();

  /** `about` is the call that the event names by its id, if it does. */
  add(event: LoggedEvent, about: Call | undefined): void {
    if (event.type === 'call-made' && asksModel(event.call)) return;
    // What is said shares its text with a message or an answer.
    const bytes = event.type === 'said' ? 0 : sizeOf(event);
    this.bytes += bytes;
    if (event.type === 'item-started') this.#items.set(itemPrefix(event.step, event.index), { events: [], bytes: 0 });
    const item = this.#items.get(prefixOf(event, about));
    item?.events.push(event);
    if (!item || this.keepsItems || outlastsItsItem(event)) this.events.push(event);
    else item.bytes += bytes;
    if (event.type === 'item-finished') this.#close(itemPrefix(event.step, event.index));
  }

  /** The run's start, and what led to an open call: in an item, only that item's own events. */
  leadingTo({ step }: Call): readonly LoggedEvent[] {
    const item = this.#items.get(itemPrefixOf(step));
    return item ? [...this.events.slice(0, 1), ...item.events] : this.events;
  }

  #close(prefix: string): void {
    this.bytes -= this.#items.get(prefix)?.bytes ?? 0;
    this.#items.delete(prefix);
  }
}

/** An item's result is its For each's to hold, so `item-finished` belongs outside the item. */
function prefixOf(event: LoggedEvent, about: Call | undefined): string {
  if (event.type === 'item-started') return itemPrefix(event.step, event.index);
  if (event.type === 'call-made') return itemPrefixOf(event.call.step);
  if (event.type === 'moved') return itemPrefixOf(event.from);
  return event.type === 'run-finished' ? '' : itemPrefixOf(('step' in event ? event.step : about?.step) ?? '');
}

/** At its end a run withdraws what it asked of reviewers, of the policy and of other flows. */
function outlastsItsItem(event: LoggedEvent): boolean {
  if (event.type === 'tool-sent') return event.run !== undefined;
  return event.type === 'policy-asked' || (event.type === 'call-made' && event.call.kind === 'review');
}
