import { counted } from '@signalbox/conditions';
import type { Answer, Call, CallKind, CallOf } from '@signalbox/engine';
import type { ComponentType, KeyboardEvent, ReactNode } from 'react';
import type { Names } from '../../../flow-ui/feed/names.ts';
import { PromptDetails } from '../../../flow-ui/feed/prompt-details.tsx';
import { useRunRequest } from '../../../flow-ui/runs/run-requests.ts';
import type { CallRecord } from '../../../flow-ui/runs/trace.ts';
import { ValueViewer } from '../../../flow-ui/values/value-viewer.tsx';
import { Button } from '../../../ui/button.tsx';
import { isFocusLost } from '../../../ui/lost-focus.ts';
import { AgentAnswer } from './agent-answer.tsx';
import type { AnswerProps } from './answer-props.ts';
import { HandoverAnswer } from './handover-answer.tsx';
import {
  ChoiceAnswer,
  ExtractAnswer,
  JudgeAnswer,
  PlaceholderAnswer,
  ReviewAnswer,
  ToolAnswer,
} from './other-answers.tsx';

/** Code, memory and timers are never held: they run. */
type HeldKind = Exclude<CallKind, 'code' | 'memory' | 'timer'>;

const PARTS: { [Kind in HeldKind]: { role: string; Form: ComponentType<AnswerProps<Kind>>; canFail: boolean } } = {
  agent: { role: 'Reply for', Form: AgentAnswer, canFail: true },
  tool: { role: 'Tool result for', Form: ToolAnswer, canFail: true },
  placeholder: { role: 'Result of', Form: PlaceholderAnswer, canFail: true },
  judge: { role: 'Question after', Form: JudgeAnswer, canFail: true },
  choice: { role: 'Route at', Form: ChoiceAnswer, canFail: true },
  extract: { role: 'Variables at', Form: ExtractAnswer, canFail: true },
  handover: { role: 'The person at', Form: HandoverAnswer, canFail: false },
  review: { role: 'Review at', Form: ReviewAnswer, canFail: false },
};

/** A For each may hold a call for each of many items at once. */
const MOST_SHOWN = 10;

interface HeldCallsProps {
  runId: string;
  held: CallRecord[];
  names: Names;
}

/** The calls for which a preview waits on its tester. */
export function HeldCalls({ runId, held, names }: HeldCallsProps): ReactNode {
  const cards = held
    .slice(0, MOST_SHOWN)
    .map(({ call, heldFor }) =>
      heldFor === 'permission' && call.kind === 'tool' ? (
        <Permission key={call.id} runId={runId} call={call} step={names.of(call.step)} />
      ) : (
        <StandIn key={call.id} runId={runId} call={call} step={names.of(call.step)} />
      ),
    );
  return (
    <>
      {cards}
      {held.length > MOST_SHOWN && (
        <p className="text-muted">{counted(held.length - MOST_SHOWN, 'more call')} waiting.</p>
      )}
    </>
  );
}

interface HeldProps<Held> {
  runId: string;
  call: Held;
  step: string;
}

function StandIn({ runId, call, step }: HeldProps<Call>): ReactNode {
  const request = useRunRequest(runId, 'answers');
  if (call.kind === 'code' || call.kind === 'memory' || call.kind === 'timer') return null;
  const { role, canFail } = PARTS[call.kind];
  const Form = PARTS[call.kind].Form as ComponentType<AnswerProps<CallKind>>;
  const give = (answer: Answer): void => request.mutate({ call: call.id, answer });
  return (
    <Card title={`${role} ${step}`} sent={request.isPending || request.isSuccess}>
      <Form call={call} onAnswer={give} />
      {call.kind === 'agent' && <PromptDetails call={call} summary="What the model would be sent" />}
      {canFail && (
        <button
          type="button"
          className="link self-start text-xs"
          onClick={() => give({ error: 'The tester made this call fail.' })}
        >
          Make it fail
        </button>
      )}
    </Card>
  );
}

function Permission({ runId, call, step }: HeldProps<CallOf<'tool'>>): ReactNode {
  const request = useRunRequest(runId, 'permissions');
  return (
    <Card title={`Really call ${call.tool}?`} sent={request.isPending || request.isSuccess}>
      <p className="text-muted">{step} would send</p>
      <ValueViewer whole label="Arguments" value={call.args} className="shrink-0" />
      <div className="flex gap-1.5">
        <Button size="sm" variant="primary" onClick={() => request.mutate({ call: call.id, allow: true })}>
          Call it
        </Button>
        <Button size="sm" onClick={() => request.mutate({ call: call.id, allow: false })}>
          Refuse
        </Button>
      </div>
    </Card>
  );
}

/** The control that started the run or gave the last answer is gone, or the message that led here has been sent. */
function takeLostFocus(card: HTMLElement | null): void {
  const hasJustSent = document.activeElement?.matches('[data-composer]:placeholder-shown');
  // Never a button, so that a key pressed twice can't allow a call.
  if (isFocusLost() || hasJustSent) (card?.querySelector('textarea') ?? card)?.focus();
}

/** Enter is a new line in a reply, so Ctrl+Enter sends it. Where the reply is a choice of buttons, it does nothing. */
function sendOnShortcut(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  (event.target as Element).closest('form')?.querySelector<HTMLElement>('[type=submit]')?.click();
}

function Card({ title, sent, children }: { title: string; sent: boolean; children: ReactNode }): ReactNode {
  return (
    <fieldset
      ref={takeLostFocus}
      tabIndex={-1}
      disabled={sent}
      onKeyDown={sendOnShortcut}
      className="flex min-w-0 shrink-0 flex-col gap-2 rounded-lg border border-undecided/50 bg-surface p-2.5 shadow-card"
    >
      <legend className="wrap-anywhere float-left font-semibold">{title}</legend>
      {children}
    </fieldset>
  );
}
