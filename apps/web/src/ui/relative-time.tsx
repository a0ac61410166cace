import { type ReactNode, useEffect, useState } from 'react';

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

const words = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function inWords(seconds: number): string {
  const found = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  if (found) return words.format(Math.round(seconds / found[1]), found[0]);
  return seconds > 5 ? 'in under a minute' : 'just now';
}

/** "5 minutes ago" or "in 2 hours", kept current, with the exact time on hover. */
export function RelativeTime({ time }: { time: string | number | Date }): ReactNode {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 30_000);
    return () => clearInterval(timer);
  }, []);
  const date = new Date(time);
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString()} className="whitespace-nowrap">
      {inWords((date.getTime() - Date.now()) / 1000)}
    </time>
  );
}
