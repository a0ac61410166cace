import { YIELDING_ROOTS } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import { itemKeyNames, writesOf } from '../steps/facts.ts';

/** Which of `request` and `env` the flow has as scratchpad keys, which its placeholders then mean by those names. */
export function hiddenRootsOf({ steps }: Flow): Set<string> {
  const keys = steps.flatMap((step) => [...writesOf(step).map(({ key }) => key), ...itemKeyNames(step)]);
  return new Set(keys.filter((key) => YIELDING_ROOTS.includes(key)));
}
