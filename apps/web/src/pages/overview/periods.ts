import type { AllRunsSearch } from '../executions/filters.ts';

export const PERIODS = [
  { value: 'day', label: '24 hours' },
  { value: 'week', label: '7 days' },
  { value: 'month', label: '30 days' },
] as const;
export type Period = (typeof PERIODS)[number]['value'];

const HOUR_MS = 3_600_000;

export function periodNamed(name: unknown): Period {
  return PERIODS.find(({ value }) => value === name)?.value ?? 'week';
}

/** An hour or a day, where the reader is. */
export interface Span {
  label: string;
  /** The filters that list its runs. */
  search: AllRunsSearch;
}

export interface Timeline {
  /** Where each span begins, and where the last one ends. */
  edges: string[];
  spans: Span[];
  whole: AllRunsSearch;
}

/** It ends with the hour or the day that is under way. */
export function timelineOf(period: Period, now = new Date()): Timeline {
  const isHourly = period === 'day';
  const count = { day: 24, week: 7, month: 30 }[period];
  const thisHour = now.getTime() - (now.getMinutes() * 60 + now.getSeconds()) * 1000 - now.getMilliseconds();
  const edge = (place: number): Date => {
    const ago = count - 1 - place;
    // Days are counted on the calendar, as one in which the clocks change is not 24 hours long.
    return isHourly
      ? new Date(thisHour - ago * HOUR_MS)
      : new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago);
  };
  const searchOf = (first: number, last: number): AllRunsSearch => ({
    previews: 'without',
    ...(isHourly
      ? { since: edge(first).toISOString(), until: edge(last + 1).toISOString() }
      : { from: dayText(edge(first)), to: dayText(edge(last)) }),
  });
  const format = new Intl.DateTimeFormat(
    undefined,
    isHourly
      ? { weekday: 'short', hour: 'numeric', minute: '2-digit' }
      : { weekday: 'short', day: 'numeric', month: 'short' },
  );
  return {
    edges: Array.from({ length: count + 1 }, (_, place) => edge(place).toISOString()),
    spans: Array.from({ length: count }, (_, place) => ({
      label: format.format(edge(place)),
      search: searchOf(place, place),
    })),
    whole: searchOf(0, count - 1),
  };
}

function dayText(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}
