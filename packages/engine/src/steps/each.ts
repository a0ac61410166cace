import { counted, Failure, type Json, KIND_WORDS, kindOf } from '@signalbox/conditions';
import { itemPrefix, RUN_LIMITS, type StepOf } from '@signalbox/graph';
import type { ItemEnding } from '../events.ts';
import { refuseDeepValue, sizeOf, VALUE_TOO_LARGE } from '../limits.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';
import { Items } from './items.ts';

type Each = Execution<StepOf<'each'>>;

const FAILURES_NAMED = 5;

export function* runEach(each: Each): Work<Ending> {
  const list = listOf(each);
  if (list instanceof Failure) return withOutput(each, { result: list });
  const { endings, reached } = yield* new Items(each, list).run(each.step.concurrency ?? 1);
  if (reached) each.frame.adopt({ ...reached, order: each.order });
  // A request that one item denies, or sends to a person, goes no further. Elsewhere an outcome stops only its item.
  const stops = each.run.failsClosed && reached !== undefined && reached.outcome !== 'approve';
  return withOutput(each, { ...resultOf(each, endings), stops });
}

function listOf(each: Each): Json[] | Failure {
  const over = each.step.over?.trim();
  const { value, error } = over ? each.frame.compiled.formula(over)(each) : { value: undefined, error: undefined };
  const recalled = each.recallList(Array.isArray(value) ? value : []);
  if (recalled) return recalled;
  if (!over) return new Failure(`"${each.name}" has no list to go through. Choose one in the step's panel.`);
  if (error !== undefined) return new Failure(`Couldn't work out the list: ${error}.`);
  if (!Array.isArray(value)) {
    return new Failure(`${over} is ${value === undefined ? 'missing' : KIND_WORDS[kindOf(value)]}, and not a list.`);
  }
  if (value.length <= RUN_LIMITS.items) return value;
  const [found, limit] = [value.length, RUN_LIMITS.items].map((count) => count.toLocaleString('en'));
  return new Failure(`The list has ${found} items, which is over the limit of ${limit}. None of them was run.`);
}

function resultOf(each: Each, endings: ItemEnding[]): Ending {
  const failures = endings.flatMap((ending, index) =>
    ending.status === 'failed' ? `${itemPrefix(each.step.id, index).slice(0, -1)}: ${ending.error}` : [],
  );
  if (failures.length > 0) {
    const more = failures.length > FAILURES_NAMED ? [`And ${failures.length - FAILURES_NAMED} more.`] : [];
    const named = [...failures.slice(0, FAILURES_NAMED), ...more].join('\n');
    const tally = `${failures.length.toLocaleString('en')} of ${counted(endings.length, 'item')} failed`;
    if (each.step.onItemFailure !== 'skip') return failedWith({ error: `${tally}.\n${named}` });
    each.note(`${tally}, and ${failures.length === 1 ? 'was' : 'were'} left out.\n${named}`);
  }
  const result = endings.filter((ending) => ending.status === 'ok').map((ending) => ending.result);
  if (sizeOf(result) > RUN_LIMITS.valueBytes)
    return failedWith({ error: `${VALUE_TOO_LARGE} Every item has run. Collect less of each.` });
  try {
    refuseDeepValue(result);
    return { result };
  } catch (thrown) {
    return failedAtLimit(thrown);
  }
}
