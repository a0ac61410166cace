import { textOf } from '@signalbox/conditions';
import { isCorrection, type StepOf } from '@signalbox/graph';
import { upstreamWork } from '../agents/context.ts';
import { type Assignment, work } from '../agents/team.ts';
import { chatMessages } from '../agents/transcript.ts';
import { failsClosedOn } from '../leaving/fail-closed.ts';
import { firstThatPasses } from '../leaving/first.ts';
import { hasFailureWay, isSetToStop } from '../leaving/stop.ts';
import { isFailureWay, waysBack, waysOnward } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { type Ending, failedWith, withOutput } from './behaviour.ts';

type Subagent = Execution<StepOf<'subagent'>>;

export function* runSubagent(execution: Subagent): Work<Ending> {
  const { conversation } = execution.run;
  const context = upstreamWork(execution, { withConversation: false });
  if (conversation.isChat && conversation.heard === 0) yield* execution.listen();
  for (;;) {
    const ending = yield* takeTurn(execution, context);
    if (ending) return ending;
    yield* execution.listen();
  }
}

/** Gives nothing if the sub-agent stays, for the next message. */
function* takeTurn(execution: Subagent, context: string): Work<Ending | undefined> {
  const { conversation } = execution.run;
  execution.toolFailed = undefined;
  const transfers = conversation.transfers.get(execution.id) ?? [];
  conversation.transfers.delete(execution.id);
  const done = yield* work(execution, { ...assignmentOf(execution, context), transfers });
  if ('capped' in done) return { stops: true };
  if ('transfer' in done) {
    const { link } = done.transfer;
    if (conversation.isChat) conversation.transfers.set(execution.frame.prefix + link.to.step.id, [...transfers, link]);
    return { selection: { way: done.transfer } };
  }
  if ('error' in done && conversation.isChat) return void execution.failTurn(done);

  if ('text' in done && conversation.isChat) execution.say(done.text, done.cited);
  const failed = 'error' in done ? failedWith(done) : undefined;
  const result = failed?.result ?? ('text' in done ? done.text : '');
  const ending = withOutput(execution, { ...failed, result });
  if (failed && failsClosedOn(execution, failed.result)) return { ...ending, stops: true };
  const onlyFailure = failed !== undefined && isSetToStop(execution);
  if (onlyFailure && !hasFailureWay(execution)) return ending;
  execution.setResult(result);
  // It answers as soon as it is entered, so the message that was a correction would send it back again and again.
  const backward = waysBack(execution, 'back').filter(({ link }) => !(conversation.correcting && isCorrection(link)));
  const ways = [...waysOnward(execution), ...backward].filter((way) => !onlyFailure || isFailureWay(way));
  const selection = yield* firstThatPasses(execution, ways);
  return selection.way || selection.halted || !conversation.isChat ? { ...ending, selection } : undefined;
}

function assignmentOf({ run, frame, previous, input }: Subagent, context: string): Omit<Assignment, 'transfers'> {
  const { isChat } = run.conversation;
  const messages = isChat
    ? chatMessages(run.conversation, frame.compiled.limits.contextBudget)
    : [{ role: 'user' as const, text: textOf(previous === undefined ? input : previous) }];
  return { messages, context, spoken: isChat, waiting: [] };
}
