import { STEP_DEFINITIONS } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { groupsFor } from './toolbar-entries.ts';

test.each(['policy', 'conversation', 'other'])('every type of step can be added to a flow of the sort %s', (sort) => {
  const offered = groupsFor([], sort).flatMap(({ entries }) => entries.map(({ step }) => step.type));
  expect(new Set(offered)).toEqual(new Set(Object.keys(STEP_DEFINITIONS)));
});
