import { Failure } from '@signalbox/conditions';
import { type Link, outputKey, type StepNode } from '@signalbox/graph';
import type { CallError, HandOff, ModelMessage } from '../calls.ts';
import type { Citation } from '../citations/citations.ts';
import { exhaustion, pass, scratchpadAlong, targetName, type Way, wayAlong } from '../leaving/ways.ts';
import { advanceTo } from '../machine/clock.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { describeTarget } from './describe.ts';
import { type AgentReply, Turn } from './turn.ts';

export interface Assignment {
  messages: ModelMessage[];
  context: string;
  spoken: boolean;
  /** The sub-agents that wait for this one's answer. */
  waiting: StepNode[];
  /** The transfers that this message or sub-task has been through, with no answer yet. */
  transfers: Link[];
}

type Answered = { text: string; cited: Citation[] } | CallError | { capped: true };
type Request = { kind: HandOff['kind']; to: string; task: string };

const REFUSALS_PER_TURN = 3;
const TRANSFERS_PER_MESSAGE = 10;

/** A sub-agent's turn: it delegates as often as it likes, and then answers or transfers. */
export function* work(execution: Execution, assignment: Assignment): Work<Answered | { transfer: Way }> {
  const { messages, context, spoken, waiting } = assignment;
  const offered = handOffsOf(execution, waiting);
  const handOffs = offered.map(({ link }) => describeHandOff(execution, link));
  const turn = new Turn(execution, { instructions: '', notes: [context], messages, handOffs, spoken });
  for (let refusals = 0; ; ) {
    const reply = yield* turn.reply();
    if ('error' in reply || 'text' in reply) return reply;
    const requests = requestsIn(reply).map((request) => ({ ...request, way: wayFor(execution, offered, request) }));
    const refused = requests.filter((request) => !request.way).map(refusalOf);
    const allowed = requests.flatMap(({ way, task }) => (way ? [{ way, task }] : []));
    if (allowed[0] && 'transfer' in reply) {
      const { way } = allowed[0];
      return bounceAt(execution, way, assignment) ?? { transfer: { ...way, why: reply.why } };
    }
    for (const refusal of refused) execution.note(refusal);
    refusals += refused.length > 0 || allowed.length === 0 ? 1 : 0;
    if (refusals === REFUSALS_PER_TURN) {
      return {
        error: `The agent asked ${refusals} times for a hand-off that isn't allowed. Allow it on the connection, or change its instructions.`,
      };
    }
    const answers = yield* execution.run.coroutines.all(
      allowed.map(({ way, task }) => delegate(execution, way, task, assignment)),
    );
    if (answers.includes(undefined)) return { capped: true };
    turn.inform([...refused, ...answers, 'Go on with your own work.'].join('\n\n'));
  }
}

/** A user is waiting, so a chat doesn't go on to the loop cap once the work is going round in a circle. */
function bounceAt(execution: Execution, way: Way, { transfers }: Assignment): CallError | undefined {
  const isBounce = transfers.includes(way.link) || transfers.length >= TRANSFERS_PER_MESSAGE;
  if (!isBounce || !execution.run.conversation.isChat) return undefined;
  return {
    error: `The sub-agents kept transferring and none answered, so the transfer from "${execution.name}" to "${targetName(way)}" was stopped. Say in their roles who takes a request like this.`,
  };
}

/** Gives the answer as the caller is told it, or nothing at the loop cap. A delegate may transfer its sub-task on. */
function* delegate(
  caller: Execution,
  first: Way,
  task: string,
  { context, waiting }: Assignment,
): Work<string | undefined> {
  const assignment: Assignment = {
    messages: [{ role: 'user', text: task }],
    context,
    spoken: false,
    waiting: [...waiting, caller.node],
    transfers: [],
  };
  let from = caller;
  for (let way = first; ; ) {
    pass(from, way);
    const { counts, now } = from;
    const stm = scratchpadAlong(from, way.link);
    const view = { stm, counts, now, previous: task, failed: false, trail: caller.trail, round: caller.round };
    const helper = caller.frame.enter(way.link.to, { link: way.link, view, waysBack: [] }, { caller, task });
    if (!helper) return undefined;
    const done = yield* work(helper, assignment);
    if ('transfer' in done) {
      helper.finish(undefined);
      if (caller.run.conversation.isChat) assignment.transfers.push(done.transfer.link);
      [from, way] = [helper, done.transfer];
      continue;
    }
    const result = 'error' in done ? new Failure(done.error) : 'text' in done ? done.text : undefined;
    if (result !== undefined) helper.write(outputKey(helper.step), result);
    helper.finish(result);
    caller.stm = caller.stm.mergedWith(helper.stm);
    advanceTo(caller, helper.now);
    caller.counts = caller.counts.mergedWith(helper.counts);
    if (result === undefined) return undefined;
    // With the marks, its caller can cite what it cited.
    const marks = 'text' in done ? done.cited.map(({ mark }) => ` ${mark}`).join('') : '';
    const report = result instanceof Failure ? `failed: ${result.error}` : `answered:\n${result}${marks}`;
    return `You delegated this to ${targetName(first)}: ${task}\n${targetName(way)} ${report}`;
  }
}

function handOffsOf(execution: Execution, waiting: StepNode[]): Way[] {
  return execution.node.outgoing
    .filter((link) => (link.kind === 'transfer' || link.kind === 'delegate') && !waiting.includes(link.to))
    .map((link) => wayAlong(execution, link))
    .filter((way) => !exhaustion(execution, way));
}

function describeHandOff(execution: Execution, link: Link): HandOff {
  return { kind: link.kind as HandOff['kind'], to: link.to.step.id, ...describeTarget(execution, link) };
}

function requestsIn(reply: Exclude<AgentReply, CallError | { text: string }>): Request[] {
  if ('transfer' in reply) return [{ kind: 'transfer', to: reply.transfer, task: '' }];
  return reply.delegations.map(({ to, task }) => ({ kind: 'delegate', to, task }));
}

function wayFor(execution: Execution, offered: Way[], { kind, to }: Request): Way | undefined {
  const { prefix } = execution.frame;
  const way = offered.find(
    ({ link }) => link.kind === kind && [link.to.step.id, prefix + link.to.step.id].includes(to),
  );
  return way && !exhaustion(execution, way) ? way : undefined;
}

function refusalOf({ kind, to }: Request): string {
  return `The ${kind === 'transfer' ? 'transfer' : 'delegation'} to "${to}" was refused, as it is not allowed from here.`;
}
