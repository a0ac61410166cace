import { allRunsFilterSchema } from '@signalbox/contracts/overview';
import { runFilterSchema } from '@signalbox/contracts/runs';
import { z } from 'zod';
import { midnight } from '../../ui/midnight.ts';

const { status, source, trigger, version, took, undecided, rating, guarantees, cursor, since, until } =
  runFilterSchema.shape;
const { flowId, previews } = allRunsFilterSchema.shape;
const day = z.iso.date().optional();

/** A list's part of the URL. What doesn't fit is left out, so that an old link still opens. */
const commonSearchSchema = z.object({
  status: status.catch(undefined),
  source: source.catch(undefined),
  guarantees: guarantees.catch(undefined),
  cursor: cursor.catch(undefined),
  since: since.catch(undefined),
  until: until.catch(undefined),
  from: day.catch(undefined),
  to: day.catch(undefined),
});
export type CommonSearch = z.infer<typeof commonSearchSchema>;

/** For one flow's runs. */
export const runSearchSchema = commonSearchSchema.extend({
  trigger: trigger.catch(undefined),
  version: version.catch(undefined),
  took: took.catch(undefined),
  undecided: undecided.catch(undefined),
  rating: rating.catch(undefined),
});
export type RunSearch = z.infer<typeof runSearchSchema>;

export const allRunsSearchSchema = commonSearchSchema.extend({
  flowId: flowId.catch(undefined),
  previews: previews.catch(undefined),
  // The router reads `?search=1042` as a number.
  search: z.coerce.string().optional().catch(undefined),
});
export type AllRunsSearch = z.infer<typeof allRunsSearchSchema>;

/** `from` and `to` are whole days where the reader is, both included. */
export function filterOf<Search extends CommonSearch>({ from, to, ...rest }: Search): Omit<Search, 'from' | 'to'> {
  return { ...rest, since: midnight(from) ?? rest.since, until: midnight(to, 1) ?? rest.until };
}

export function isFiltered({ cursor: _page, ...filters }: CommonSearch): boolean {
  return Object.values(filters).some((value) => value !== undefined);
}
