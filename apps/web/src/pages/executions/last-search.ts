import type { RunSearch } from './filters.ts';

/** By flow: the filters and page of its list of runs, so that leaving a run leads back to where it was opened. */
export const lastSearches = new Map<string, RunSearch>();
