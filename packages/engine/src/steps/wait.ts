import { endOfWait, type StepOf } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { pauseUntil } from '../machine/pause.ts';
import { Filler } from '../templates/fill.ts';
import { type Ending, failedAtLimit, failedWith } from './behaviour.ts';

export function* runWait(execution: Execution<StepOf<'wait'>>): Work<Ending> {
  try {
    const end = readEnd(execution);
    if ('fault' in end) return failedWith({ error: `"${execution.name}" can't wait. ${end.fault}` });
    yield* pauseUntil(execution, end.at);
    return {};
  } catch (thrown) {
    return failedAtLimit(thrown);
  }
}

function readEnd(execution: Execution<StepOf<'wait'>>): ReturnType<typeof endOfWait> {
  const filler = new Filler(execution);
  const { step, now } = execution;
  const [seconds, until] = [step.seconds, step.until].map((text) => (text === undefined ? text : filler.data(text)));
  if (filler.missing.length > 0) return { fault: `No value for ${filler.missingNames()}.` };
  return endOfWait({ seconds, until }, now);
}
