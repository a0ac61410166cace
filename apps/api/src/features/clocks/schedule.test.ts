import { clockFaultOf } from '@signalbox/lint';
import { expect, test } from 'vitest';
import { nextTime } from './schedule.ts';

function timesAfter(cron: string, timezone: string, from: string, count: number) {
  let time: Date | null = new Date(from);
  return Array.from({ length: count }, () => {
    time = time && nextTime({ cron, timezone }, time);
    return time?.toISOString().slice(5, 16);
  });
}

// In 2027 Berlin goes from 02:00 to 03:00 on 28 March, and from 03:00 back to 02:00 on 31 October. Both at 01:00 UTC.
test.each([
  ['keeps to local time', '0 9 * * *', '2027-03-27T00:00Z', ['03-27T08:00', '03-28T07:00']],
  ['fires a skipped time at the end of the gap', '30 2 * * *', '2027-03-27T12:00Z', ['03-28T01:00', '03-29T00:30']],
  ['fires a repeated time once', '30 2 * * *', '2027-10-30T12:00Z', ['10-31T00:30', '11-01T01:30']],
  ['does not fire again from inside the repeated hour', '30 2 * * *', '2027-10-31T01:10Z', ['11-01T01:30']],
  ['keeps an interval through the gap', '30 * * * *', '2027-03-28T00:00Z', ['03-28T00:30', '03-28T01:30']],
  ['keeps an interval through the repeated hour', '30 * * * *', '2027-10-31T00:00Z', ['10-31T00:30', '10-31T01:30']],
  ['skips a listed time in the gap', '30 2,14 * * *', '2027-03-27T20:00Z', ['03-28T12:30']],
])('a clock in Berlin %s', (_, cron, from, times) => {
  expect(timesAfter(cron, 'Europe/Berlin', from, times.length)).toEqual(times);
});

test.each([
  ['', 'UTC', 'It has no cron pattern.'],
  ['61 * * * *', 'UTC', '"61 * * * *" is not a cron pattern'],
  ['every day', 'UTC', '"every day" is not a cron pattern'],
  ['0 9 30 2 *', 'UTC', 'never comes'],
  ['0 9 * * *', 'Berlin', '"Berlin" is not a time zone'],
])('"%s" in %s is refused', (cron, timezone, fault) => {
  expect(clockFaultOf({ cron, timezone })).toContain(fault);
});

test.each(['0 9 * * MON-FRI', ' */5  * * * * ', '@daily', '0 9 29 2 *', '0 0 9 1 1 * 2020'])(
  '"%s" is accepted',
  (cron) => {
    expect(clockFaultOf({ cron, timezone: 'Asia/Kolkata' })).toBeUndefined();
  },
);
