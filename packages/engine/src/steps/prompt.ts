import { isValueCheck } from '@signalbox/conditions';
import { definitionOf, type StepOf } from '@signalbox/graph';
import { upstreamWork } from '../agents/context.ts';
import { Extractor } from '../agents/extractor.ts';
import { chatMessages } from '../agents/transcript.ts';
import { findingsNote, Turn } from '../agents/turn.ts';
import { firstThatPasses, type Selection } from '../leaving/first.ts';
import { exhaustion, type Way, waysBack, waysOnward } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { fillTextOrFail } from '../templates/fill.ts';
import type { Ending } from './behaviour.ts';

type Prompt = Execution<StepOf<'prompt'>>;

/** What the agent knows at this step besides the conversation. */
interface Memory {
  context: string;
  findings: string[];
}

export function* runPrompt(execution: Prompt): Work<Ending> {
  const { conversation } = execution.run;
  conversation.isChat = true;
  const extractor = new Extractor(execution);
  const memory = { context: upstreamWork(execution, { withConversation: false }), findings: [] };
  let selection = yield* skipIfAnswered(execution, extractor);
  if (!selection.way && !selection.halted) selection = yield* open(execution, memory);

  while (!selection.way && !selection.halted) {
    yield* execution.listen();
    execution.toolFailed = undefined;
    execution.setResult(conversation.latestMessage ?? '');
    yield* extractor.extract();
    selection = yield* firstThatPasses(execution, conditionalWays(execution, false));
    if (!selection.way && !selection.halted) selection = yield* speak(execution, memory);
  }
  return { result: conversation.latestMessage ?? '', selection };
}

/** What the user has just said is not asked for. */
function* skipIfAnswered(execution: Prompt, extractor: Extractor): Work<Selection> {
  if (!extractor.readsAtEntry || !(yield* extractor.extract())) return {};
  // After a search the message is still to be answered, and after a hand-over it was meant for the person.
  const before = execution.trail.map(({ step }) => definitionOf(step));
  if (before.some(({ searches, handsOver }) => searches || handsOver)) return {};
  const { previous, failed } = execution;
  execution.setResult(execution.run.conversation.latestMessage ?? '');
  const checks = waysOnward(execution).filter(({ condition }) => condition && isValueCheck(condition));
  const selection = yield* firstThatPasses(execution, checks);
  if (selection.way) execution.note(`The user had just said it, so "${execution.name}" did not ask.`);
  if (selection.way || selection.halted) return selection;
  // The greeting and the instructions read what the step was given.
  Object.assign(execution, { previous, failed });
  return {};
}

function* open(execution: Prompt, memory: Memory): Work<Selection> {
  const { step } = execution;
  if (!step.greeting?.trim()) return yield* speak(execution, memory);
  const greeting = fillTextOrFail(execution, step.greeting);
  if (typeof greeting === 'string') execution.say(greeting);
  else execution.failTurn({ error: greeting.error });
  return {};
}

/** Forward, then backward: those that look at a tool's result, or all the others. */
function conditionalWays(execution: Prompt, onResult: boolean): Way[] {
  const ways = [...waysOnward(execution), ...waysBack(execution, 'back')];
  return ways.filter(({ condition }) => condition && 'result' in condition === onResult);
}

function* speak(execution: Prompt, memory: Memory): Work<Selection> {
  const onward = waysOnward(execution).find((way) => !way.condition && !exhaustion(execution, way));
  const backward = waysBack(execution, 'goBack').find((way) => !exhaustion(execution, way));
  const instructions = fillTextOrFail(execution, execution.step.instructions);
  if (typeof instructions !== 'string') {
    execution.failTurn({ error: instructions.error });
    return {};
  }
  const turn = turnOf(execution, instructions, memory, { done: onward !== undefined, goBack: backward !== undefined });
  let reply = yield* turn.next();
  for (; !reply; reply = yield* turn.next()) {
    execution.setResult(execution.run.conversation.latestMessage ?? '');
    const selection = yield* firstThatPasses(execution, conditionalWays(execution, true));
    if (selection.way) return selection;
  }
  memory.findings.push(...turn.findings);
  if (!('text' in reply)) {
    execution.failTurn(
      'error' in reply ? reply : { error: 'The agent tried to hand over, which only a sub-agent can do.' },
    );
    return {};
  }
  execution.say(reply.text, reply.cited);
  if (reply.goBack && backward) return { way: backward };
  if (reply.goBack) execution.note('The agent asked to go back, which is not allowed from here.');
  return { way: reply.done ? onward : undefined };
}

function turnOf(
  execution: Prompt,
  instructions: string,
  memory: Memory,
  offered: Record<'done' | 'goBack', boolean>,
): Turn {
  const { step, run, frame } = execution;
  const budget = frame.compiled.limits.contextBudget;
  return new Turn(execution, {
    instructions,
    notes: [
      'You are in a conversation with a user. Reply with only what you say to them.',
      instructions && `# Your instructions at this point\n${instructions}`,
      memory.context,
      findingsNote(memory.findings, budget),
    ],
    messages: chatMessages(run.conversation, budget),
    tools: step.tools,
    signals: (['done', 'goBack'] as const).filter((signal) => offered[signal]),
    spoken: true,
  });
}
