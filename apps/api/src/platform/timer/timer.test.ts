import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Timer } from './timer.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function timerWith(job, work = async () => {}) {
  const [messages, stop, log, runs] = [new EventEmitter(), new AbortController(), { error: vi.fn() }, []];
  const subscribe = (topic, listener) => {
    messages.on(topic, listener);
    return () => messages.off(topic, listener);
  };
  const began = Date.now();
  const run = () => {
    runs.push(Date.now() - began);
    return work();
  };
  new Timer({ subscribe }, log, stop.signal).add({ name: 'Sweeping', ...job, run });
  return { messages, stop, log, runs };
}

test('a job runs at once and after each pause, until the process stops', async () => {
  const { runs, stop } = timerWith({ everyMs: 100 });
  await vi.advanceTimersByTimeAsync(250);
  stop.abort();
  await vi.advanceTimersByTimeAsync(500);
  expect(runs).toEqual([0, 100, 200]);
});

test('a job runs at the time that it asks for, if that is sooner', async () => {
  const pauses = [30, 5000];
  const { runs } = timerWith({ everyMs: 100 }, async () => new Date(Date.now() + (pauses.shift() ?? 5000)));
  await vi.advanceTimersByTimeAsync(150);
  expect(runs).toEqual([0, 30, 130]);
});

test('messages that come while a job runs make it run once more', async () => {
  const slow = () => new Promise((done) => setTimeout(done, 10));
  const { runs, messages } = timerWith({ everyMs: 1000, wakeOn: ['changed'] }, slow);
  messages.emit('changed');
  messages.emit('changed');
  await vi.advanceTimersByTimeAsync(500);
  expect(runs).toEqual([0, 10]);
});

test('a job that keeps failing is tried again, and logged once', async () => {
  const { runs, log } = timerWith({ everyMs: 60_000, wakeOn: [] }, () => Promise.reject(new Error('Down')));
  await vi.advanceTimersByTimeAsync(2500);
  expect([runs, log.error.mock.calls.length]).toEqual([[0, 1000, 2000], 1]);
});
