import { itemPrefixOf, POSTGRES_TOOL } from '@signalbox/graph';
import stringify from 'safe-stable-stringify';
import type { AnswerTo, Repeat, ToolCall } from '../calls.ts';
import { HTTP_TOOL } from '../templates/http-args.ts';

interface Failed {
  /** The call whose outcome nobody knows, if there was one. It counts for every step. */
  unknown?: string;
  /** By step, the first of its calls that failed. */
  first: Map<string, string>;
}

/** The tool calls that have failed and not succeeded since, so that another try can be told from a new request. */
export class FailedCalls {
  private readonly failed = new Map<string, Failed>();

  repeatedBy(call: ToolCall): Repeat | undefined {
    const failed = this.failed.size > 0 ? this.failed.get(requestOf(call)) : undefined;
    const first = failed?.unknown ?? failed?.first.get(call.step);
    return first === undefined ? undefined : { call: first, outcomeUnknown: failed?.unknown !== undefined };
  }

  settle(call: ToolCall, answer: AnswerTo<'tool'>): void {
    if (!('error' in answer)) {
      if (this.failed.size > 0) this.failed.delete(requestOf(call));
      return;
    }
    const request = requestOf(call);
    const failed: Failed = this.failed.get(request) ?? { first: new Map() };
    const first = call.repeats?.call ?? call.id;
    if (answer.outcomeUnknown) failed.unknown ??= first;
    failed.first.set(call.step, first);
    this.failed.set(request, failed);
  }
}

/**
 * An agent may give the same arguments in another order, or ask for more time. It is still the same request.
 * Two items that send the same are two requests.
 */
function requestOf({ step, tool, args }: ToolCall): string {
  return stringify([
    itemPrefixOf(step),
    tool,
    tool === HTTP_TOOL || tool === POSTGRES_TOOL ? { ...args, timeout: undefined } : args,
  ]);
}
