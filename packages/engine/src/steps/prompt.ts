import type { StepOf } from '@signalbox/graph';
import { upstreamWork } from '../agents/context.ts';
import { Extractor } from '../agents/extractor.ts';
import { chatMessages } from '../agents/transcript.ts';
import { findingsNote, Turn } from '../agents/turn.ts';
import { firstThatPasses, type Selection } from '../leaving/first.ts';
import { exhaustion, type Way, waysBack, waysOnward } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { fillText } from '../templates/fill.ts';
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
  let selection: Selection = {};
  if (execution.step.greeting?.trim()) conversation.say(execution.id, fillText(execution, execution.step.greeting));
  else selection = yield* speak(execution, memory);

  while (!selection.way && !selection.halted) {
    yield* conversation.nextMessage(execution.id);
    execution.toolFailed = undefined;
    execution.setResult(conversation.latestMessage ?? '');
    yield* extractor.extract();
    selection = yield* firstThatPasses(execution, conditionalWays(execution, false));
    if (!selection.way && !selection.halted) selection = yield* speak(execution, memory);
  }
  return { result: conversation.latestMessage ?? '', selection };
}

/** Forward, then backward: those that look at a tool's result, or all the others. */
function conditionalWays(execution: Prompt, onResult: boolean): Way[] {
  const ways = [...waysOnward(execution), ...waysBack(execution, 'back')];
  return ways.filter(({ condition }) => condition && 'result' in condition === onResult);
}

function* speak(execution: Prompt, memory: Memory): Work<Selection> {
  const onward = waysOnward(execution).find((way) => !way.condition && !exhaustion(execution, way));
  const [backward] = waysBack(execution, 'goBack');
  const turn = turnOf(execution, memory, { done: onward !== undefined, goBack: backward !== undefined });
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
  execution.run.conversation.say(execution.id, reply.text);
  if (reply.goBack && backward) return { way: backward };
  if (reply.goBack) execution.note('The agent asked to go back, which is not allowed from here.');
  return { way: reply.done ? onward : undefined };
}

function turnOf(execution: Prompt, memory: Memory, offered: Record<'done' | 'goBack', boolean>): Turn {
  const { step, run, frame } = execution;
  const budget = frame.compiled.limits.contextBudget;
  const instructions = fillText(execution, step.instructions);
  return new Turn(execution, {
    instructions,
    notes: [
      'You are in a conversation with a user. Reply with only what you say to them.',
      instructions && `# Your instructions at this point\n${instructions}`,
      memory.context,
      findingsNote(memory.findings, budget),
    ],
    messages: chatMessages(run.conversation.transcript, budget),
    tools: step.tools,
    signals: (['done', 'goBack'] as const).filter((signal) => offered[signal]),
    spoken: true,
  });
}
