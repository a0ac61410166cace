import { afterEach, expect, test, vi } from 'vitest';
import { filterOf } from '../executions/filters.ts';
import { PERIODS, timelineOf } from './periods.ts';

afterEach(() => void vi.unstubAllEnvs());

test.each(['Europe/Berlin', 'Asia/Kolkata', 'America/Santiago'])(
  'in %s, a link lists the time that was counted',
  (zone) => {
    vi.stubEnv('TZ', zone);
    // Just after the clocks change in Berlin, and in Santiago, where that day has no midnight.
    for (const now of ['2026-10-25T01:30:00Z', '2026-09-06T12:00:00Z']) {
      for (const { value } of PERIODS) {
        const { edges, spans, whole } = timelineOf(value, new Date(now));
        expect(filterOf(whole)).toMatchObject({ since: edges[0], until: edges.at(-1) });
        expect(spans.map(({ search }) => filterOf(search))).toMatchObject(
          edges.slice(1).map((until, place) => ({ since: edges[place], until })),
        );
        expect(edges.findIndex((edge) => Date.parse(edge) > Date.parse(now))).toBe(spans.length);
      }
    }
  },
);
