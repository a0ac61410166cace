import { counted, formOf, type Json, millisecondsOf, showValue } from '@signalbox/conditions';
import { RUN_LIMITS } from '../limits.ts';

/** For what a step's `retry` leaves out. */
export const DEFAULT_RETRY: { attempts: number; delaySeconds: number } = { attempts: 3, delaySeconds: 1 };

export const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 } as const;

/** In its two largest units: `1 hour 30 minutes`. */
export function describeDuration(seconds: number): string {
  if (seconds < SECONDS_IN.minute) return counted(seconds, 'second');
  let left = Math.round(seconds);
  const parts = Object.entries(SECONDS_IN).map(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? counted(count, unit) : '';
  });
  const first = parts.findIndex(Boolean);
  return parts
    .slice(first, first + 2)
    .join(' ')
    .trim();
}

/** When a Wait that begins at `now` ends, in milliseconds since 1970, or else what is wrong with its filled-in fields. */
export function endOfWait(
  { seconds = '', until = '' }: { seconds?: Json; until?: Json },
  now: number,
): { at: number } | { fault: string } {
  if (seconds === '' && until === '') return { fault: 'It has neither a number of seconds nor a time.' };
  if (seconds !== '' && until !== '') return { fault: 'It has both a number of seconds and a time. Remove one.' };
  const at = until === '' ? now + Math.round(lengthIn(seconds) * 1000) : timeIn(until);
  if (Number.isNaN(at) && until === '')
    return { fault: `${showValue(seconds)} is not a number of seconds, from 0 up.` };
  if (Number.isNaN(at)) {
    return { fault: `${showValue(until)} is not a time such as 2027-03-27T12:00:00Z, with its zone, or a date.` };
  }
  return at - now > RUN_LIMITS.waitDays * SECONDS_IN.day * 1000 ? { fault: 'The longest wait is a year.' } : { at };
}

function lengthIn(value: Json): number {
  const isNumber = typeof value === 'number' || (typeof value === 'string' && formOf(value) === 'number');
  return isNumber && Number(value) >= 0 ? Number(value) : Number.NaN;
}

function timeIn(value: Json): number {
  return (typeof value === 'string' ? millisecondsOf(value) : undefined) ?? Number.NaN;
}
