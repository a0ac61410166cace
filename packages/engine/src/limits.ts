import { CONTAINER_BYTES, ENTRY_BYTES, extentOf, sizeOf } from '@signalbox/conditions';
import { RUN_LIMITS } from '@signalbox/graph';
import { asksModel } from './call-kinds/registry.ts';
import type { RunEvent } from './events.ts';

export { sizeOf };

/** A run has come up against one of `RUN_LIMITS`. It ends the run. */
export class LimitError extends Error {}

/** A step that can fail does so, and the run goes on. */
export class ValueLimitError extends LimitError {}

/** A template's formula has an error. It fails a step just as a value past its limit does. */
export class FormulaError extends ValueLimitError {}

/** A text this short is mostly an id or a reason, and not worth a search for wide characters. */
const SHORT_TEXT = 64;

/** A quicker `sizeOf`, as every event is measured. Its own short texts, and its call's, count a byte a character. */
function sizeOfEvent(event: object): number {
  let bytes = CONTAINER_BYTES;
  for (const key in event) {
    const member: unknown = event[key as keyof object];
    bytes += ENTRY_BYTES + key.length;
    if (typeof member === 'string') bytes += member.length <= SHORT_TEXT ? member.length : sizeOf(member);
    else if (typeof member === 'object' && member !== null)
      bytes += key === 'call' ? sizeOfEvent(member) : sizeOf(member);
  }
  return bytes;
}

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

export const VALUE_TOO_LARGE = `The value would be over the limit of ${megabytes(RUN_LIMITS.valueBytes)} for one value.`;

/** What is left for one value while it is being built, so that one which is too large never comes to be. */
export class ValueBudget {
  private left: number = RUN_LIMITS.valueBytes;

  spend(bytes: number): void {
    this.left -= bytes;
    if (this.left < 0) throw new ValueLimitError(VALUE_TOO_LARGE);
  }
}

export function refuseDeepValue(value: object): void {
  if (extentOf(value).levels <= RUN_LIMITS.valueNesting) return;
  throw new ValueLimitError(`The value would be over the limit of ${RUN_LIMITS.valueNesting} levels of nesting.`);
}

/** A test or a replay holds all prompts at once, so what a log's limit leaves out is bounded too. */
const UNCOUNTED = { messages: 1000, promptBytes: 512 * 1024 };

/** So that a full list fits beside the rest of a run. */
const ITEM_ALLOWANCE_BYTES = 16 * 1024;

/**
 * What is left for a run's log. Each prompt of a chat repeats the conversation, which is stored once. So the prompts
 * for one message count only until the next is taken up.
 */
export class LogBudget {
  private left: number = RUN_LIMITS.logBytes;
  private promptBytes = 0;
  private messages = 0;
  private items = 0;

  /** What is stored already stays, whatever its size. */
  count(events: readonly RunEvent[]): void {
    for (const event of events) this.add(event);
  }

  spendOn(event: RunEvent): void {
    this.add(event);
    if (this.left >= 0) return;
    throw new LimitError(
      `The run was stopped, as its log would be over the limit of ${megabytes(RUN_LIMITS.logBytes)}.`,
    );
  }

  private add(event: RunEvent): void {
    const bytes = sizeOfEvent(event);
    this.left -= bytes;
    if (event.type === 'item-started' && this.items++ < RUN_LIMITS.items) this.left += ITEM_ALLOWANCE_BYTES;
    if (event.type === 'call-made' && asksModel(event.call)) this.promptBytes += bytes;
    if (event.type !== 'said' || event.role !== 'user') return;
    if (this.messages++ < UNCOUNTED.messages) this.left += Math.min(this.promptBytes, UNCOUNTED.promptBytes);
    this.promptBytes = 0;
  }
}
