import { STEP_DEFINITIONS, type StepOf, type ValueShape } from '@signalbox/graph';
import { upstreamWork } from '../agents/context.ts';
import { formatRequest, readReply } from '../agents/reply-format.ts';
import { Turn } from '../agents/turn.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { fillText } from '../templates/fill.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';

const NO_INSTRUCTIONS = 'Do the work that your role and goal call for.';

export function* runTask(execution: Execution<StepOf<'task'>>): Work<Ending> {
  try {
    return withOutput(execution, yield* askAgent(execution));
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

function askAgent(execution: Execution<StepOf<'task'>>): Work<Ending> {
  const { step } = execution;
  const shape = STEP_DEFINITIONS.task.result(step) as ValueShape;
  const instructions = fillText(execution, step.instructions);
  const context = step.context === 'none' ? '' : upstreamWork(execution, { withConversation: true });
  const parts = [
    context,
    context && '# Your task',
    instructions.trim() ? instructions : NO_INSTRUCTIONS,
    formatRequest(shape),
  ];
  const turn = new Turn(execution, {
    instructions,
    messages: [{ role: 'user', text: parts.filter((part) => part !== '').join('\n\n') }],
    markers: shape.markers,
    fields: shape.fields,
    spoken: false,
  });
  return fittingReply(execution, turn, shape);
}

/** A reply that doesn't fit is asked for once more. */
function* fittingReply(execution: Execution, turn: Turn, shape: ValueShape): Work<Ending> {
  for (let attempt = 1; ; attempt++) {
    const reply = yield* turn.reply();
    if ('error' in reply) return failedWith(reply);
    if (!('text' in reply))
      return failedWith({ error: 'The agent tried to hand the task on, which only a sub-agent can do.' });
    const reading = readReply(shape, reply.text);
    if ('value' in reading) return { result: reading.value };
    if (attempt === 2) {
      return failedWith({
        error: `The reply ${reading.fault}, though it was asked for twice. Make the instructions clearer, or try another model.`,
      });
    }
    execution.note(`The reply ${reading.fault}. It was asked for again.`);
    turn.respond(reply.text, `Your reply ${reading.fault}. Give your whole reply again.\n\n${formatRequest(shape)}`);
  }
}
