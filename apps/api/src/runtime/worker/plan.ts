import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { RunSource } from '@signalbox/contracts/runs';
import {
  type Answer,
  answerFromScript,
  type Call,
  type CodeCall,
  type HandoverCall,
  type MemoryCall,
  type ReviewCall,
  seedOf,
  type TimerCall,
  type ToolCall,
} from '@signalbox/engine';
import { flowToolOf, type Script } from '@signalbox/graph';
import type { LiveCall } from '@signalbox/providers/answer';
import { searchOf } from '@signalbox/providers/tools/knowledge';
import { newRunId } from '../log/run-id.ts';
import type { GovernedTool } from '../requests/requests.ts';
import { type KeptAnswer, keptAnswerOf } from '../retries/kept-answer.ts';
import type { Journal } from './journal.ts';
import type { PendingCall } from './pending-calls.ts';

/** Who answers a call. This is all that sets a rehearsal, a preview and a real run apart. */
export type Assignment =
  | { by: 'script'; call: Call; answer: Answer; delayMs: number; at?: number }
  | { by: 'reviewer'; call: ReviewCall; before: readonly LoggedEvent[] }
  | { by: 'person'; call: HandoverCall; before: readonly LoggedEvent[] }
  | { by: 'policy'; call: ToolCall; request: string; as: GovernedTool }
  | { by: 'flow'; call: ToolCall; run: string }
  | { by: 'sandbox'; call: CodeCall; seed?: number }
  | { by: 'memory'; call: MemoryCall }
  | { by: 'provider'; call: LiveCall; idempotencyKey?: string };

export interface Circumstances {
  source: RunSource;
  script?: Script;
  /** Has the lease answer a timer when it runs out. */
  watch(call: TimerCall): void;
  governed(call: ToolCall): Promise<GovernedTool | undefined>;
  /** `wasSent`: by a worker that is now gone. */
  refusalToRepeat(call: ToolCall, wasSent: boolean): Promise<Answer | undefined>;
}

/** Notes in the log what is to become of each new call. The assignments may be run once that is stored. */
export async function planCalls(journal: Journal, circumstances: Circumstances): Promise<Assignment[]> {
  const assignments: Assignment[] = [];
  for (const open of journal.calls.takeUnplanned()) {
    const assignment = await plan(journal, open, circumstances);
    if (assignment) assignments.push(assignment);
  }
  return journal.tally.ending ? [] : assignments;
}

async function plan(
  journal: Journal,
  open: PendingCall,
  circumstances: Circumstances,
): Promise<Assignment | undefined> {
  const { source, script = {} } = circumstances;
  const { call } = open;
  const match = open.state === 'made' ? journal.earlier?.matchOf(call.id) : undefined;
  const isSafeToRepeat = async (tool: ToolCall): Promise<boolean> => !(await circumstances.refusalToRepeat(tool, true));
  const kept: KeptAnswer | undefined = match
    ? await keptAnswerOf(call, match, isSafeToRepeat)
    : open.kept && { answer: open.kept };
  if (kept) {
    const { differs, ...answered } = kept;
    journal.note({ type: 'answer-kept', call: call.id, ...(differs && { differs }) });
    return void (await journal.obey({ type: 'call-answered', call: call.id, ...answered }));
  }
  if (call.kind === 'timer') return void circumstances.watch(call);
  if (source === 'rehearsal') {
    // With no script, the tester is offered the made-up result and may change it.
    if (call.kind === 'placeholder' && !circumstances.script) return hold(journal, call, 'reply');
    const scripted = answerFromScript(script, call);
    if (!scripted && call.kind === 'code') return { by: 'sandbox', call, seed: seedOf(call) };
    if (!scripted && call.kind === 'memory')
      return { by: 'script', call, answer: journal.memory.answer(call), delayMs: 0 };
    return scripted ? { by: 'script', call, ...scripted } : hold(journal, call, 'reply');
  }
  if (call.kind === 'review')
    return source === 'preview'
      ? hold(journal, call, 'reply')
      : { by: 'reviewer', call, before: journal.excerpt.leadingTo(call) };
  if (call.kind === 'handover') {
    if (source === 'preview') return hold(journal, call, 'reply');
    return call.opens && { by: 'person', call, before: journal.excerpt.leadingTo(call) };
  }
  // Code reaches nothing outside, so it needs no permission, and may run again if its worker is lost.
  if (call.kind === 'code') return { by: 'sandbox', call };
  if (call.kind === 'memory') return { by: 'memory', call };
  // A search of knowledge changes nothing and sends nothing out.
  if (call.kind !== 'tool' || searchOf(call)) {
    return { by: 'provider', call };
  }
  return planToolCall(journal, call, open, circumstances);
}

/** A tool is called after the tester's permission and then the policy's approval, where those are needed. */
async function planToolCall(
  journal: Journal,
  call: ToolCall,
  { state, asked, run }: PendingCall,
  { source, governed, refusalToRepeat }: Circumstances,
): Promise<Assignment | undefined> {
  // Its run has an id already, so asking again starts nothing twice.
  if (run) return { by: 'flow', call, run };
  const refusal = await refusalToRepeat(call, state === 'sent');
  if (refusal) return void (await journal.obey({ type: 'call-answered', call: call.id, answer: refusal }));
  if (state === 'made' && source === 'preview') return hold(journal, call, 'permission');
  if (state === 'asked' && asked) return { by: 'policy', call, ...asked };
  // A policy's own agents and Actions are exempt, or it would have to ask itself.
  const mayNeedApproval = source !== 'request' && (state === 'made' || state === 'allowed');
  const as = mayNeedApproval && (await governed(call));
  if (as) {
    const request = newRunId();
    journal.note({ type: 'policy-asked', call: call.id, request, as });
    return { by: 'policy', call, request, as };
  }
  if (flowToolOf(call.tool)) {
    const started = newRunId();
    journal.note({ type: 'tool-sent', call: call.id, run: started });
    return { by: 'flow', call, run: started };
  }
  journal.note({ type: 'tool-sent', call: call.id });
  return { by: 'provider', call, idempotencyKey: journal.earlier?.idempotencyKeyOf(call) };
}

function hold(journal: Journal, call: Call, reason: 'reply' | 'permission'): undefined {
  journal.note({ type: 'call-held', call: call.id, for: reason });
}
