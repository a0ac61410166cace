import { type Flow, readFlow, UnreadableError } from '@signalbox/graph';
import { toast } from '../ui/toast.ts';

/** Apart from the rest, so that the YAML reader loads with the first paste. */
export function readCopy(text: string): Flow | undefined {
  try {
    return readFlow(text);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    toast.error('There are no steps on the clipboard', {
      description: text.includes('steps') ? error.message : undefined,
    });
    return undefined;
  }
}
