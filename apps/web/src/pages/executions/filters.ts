import { type RunFilter, runFilterSchema } from '@signalbox/contracts/runs';
import { z } from 'zod';
import { midnight } from '../../ui/midnight.ts';

const { status, source, trigger, version, took, undecided, rating, guarantees, cursor, since } = runFilterSchema.shape;
const day = z.iso.date().optional();

/** The Execution tab's part of the URL. What doesn't fit is left out, so that an old link still opens. */
export const runSearchSchema = z.object({
  status: status.catch(undefined),
  source: source.catch(undefined),
  trigger: trigger.catch(undefined),
  version: version.catch(undefined),
  took: took.catch(undefined),
  undecided: undecided.catch(undefined),
  rating: rating.catch(undefined),
  guarantees: guarantees.catch(undefined),
  cursor: cursor.catch(undefined),
  since: since.catch(undefined),
  from: day.catch(undefined),
  to: day.catch(undefined),
});
export type RunSearch = z.infer<typeof runSearchSchema>;

/** `from` and `to` are whole days where the reader is, both included. */
export function filterOf({ from, to, ...rest }: RunSearch): Partial<RunFilter> {
  return { ...rest, since: midnight(from) ?? rest.since, until: midnight(to, 1) };
}
