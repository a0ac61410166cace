import { readFileSync } from 'node:fs';
import { runEventsOf } from '@signalbox/contracts/run-log';
import { compileFlow, replayRun } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { installedPath } from '../../installed-path.ts';

const { answers } = JSON.parse(readFileSync(installedPath('fixtures/0.1.0/contents.json'), 'utf8'));

test('runs that 0.1.0 stored, with counters for call ids, replay on their own version as the same', () => {
  const completed = Object.keys(answers).filter((path) => answers[path].status === 'completed');
  expect(completed.length).toBeGreaterThan(3);
  for (const path of completed) {
    const { document } = answers[`/api/flows/${answers[path].flowId}/versions/1`];
    const live = { compiled: compileFlow(document), madeTheRun: true };
    const events = runEventsOf(answers[`${path}/events`].entries);
    const { verdict, after } = replayRun(compileFlow(document), events, live);
    expect(verdict, document.name).toBe('same');
    // A prompt reads the message that led to it, and 0.1.0 has no reply to that.
    if (!answers[path].chat) expect(after.status, document.name).toBe('completed');
  }
});
