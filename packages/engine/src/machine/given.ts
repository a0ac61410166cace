import { Failure, type Value } from '@signalbox/conditions';
import { KeyMap } from '@signalbox/graph';
import type { Given, GivenValue } from '../events.ts';
import { BranchScratchpad } from './branch-scratchpad.ts';
import type { Contribution, View } from './view.ts';

/** What a step that runs alone sees, as if the steps upstream had run. `own` are the keys that its flow numbers. */
export function viewOf({ stm, previous, earlier }: Given, own: ReadonlyMap<string, number>): Partial<View> {
  const keys = new Map(own);
  for (const { name } of stm) if (!keys.has(name)) keys.set(name, keys.size);
  let scratchpad = new BranchScratchpad(KeyMap.empty(keys));
  for (const each of stm) scratchpad = scratchpad.with(each.name, { value: valueIn(each), order: 0, sequence: 0 });
  const trail = earlier.map(
    (each): Contribution => ({
      step: { id: each.name, type: 'action' },
      title: each.name,
      result: valueIn(each),
      earlier: [],
    }),
  );
  return { stm: scratchpad, previous: previous && valueIn(previous), failed: previous?.failed === true, trail };
}

function valueIn({ value, failed }: GivenValue): Value {
  if (!failed) return value;
  const { error, errorStatus, errorBody } = Object(value) as Partial<Failure>;
  return new Failure(String(error), errorStatus, errorBody);
}
