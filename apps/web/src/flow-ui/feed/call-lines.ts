import type { JsonObject } from '@signalbox/conditions';
import type { AnswerTo, Attempt, Call, CallError, CallKind, CallOf } from '@signalbox/engine';
import { describeDuration, KNOWLEDGE_TOOL } from '@signalbox/graph';
import type { CallRecord } from '../runs/trace.ts';
import type { LineContent } from './line.ts';
import { passagesFound } from './passages.ts';

type Describe<Kind extends CallKind> = (
  call: CallOf<Kind>,
  answer: AnswerTo<Kind> | undefined,
) => LineContent | undefined;

const DECISION_WORDS = { approved: 'Approved', denied: 'Denied', timeout: 'Timed out' } as const;

const ACT_WORDS = { take: 'took the chat', leave: 'left the chat', return: 'handed it back', end: 'ended the chat' };

// Judges, routes and extraction speak through the decisions and writes that follow, so they show only while awaited.
const DESCRIPTIONS: { [Kind in CallKind]: Describe<Kind> } = {
  agent: (call, answer) => {
    const line = { kind: 'reply', title: call.agent.name ?? call.agent.id } as const;
    if (!answer) return { ...line, streaming: call.id };
    if ('error' in answer && call.attempt) return failedAttempt(call.attempt, answer);
    const text = 'text' in answer ? answer.text : undefined;
    // What is spoken has a line of its own.
    return text && !call.spoken ? { ...line, text } : undefined;
  },
  tool: (call, answer) => {
    const args = { label: 'Sent', value: call.args };
    const line = { kind: 'tool', title: call.tool } as const;
    if (!answer) return { ...line, values: [args] };
    if ('error' in answer && call.attempt)
      return { ...failedAttempt(call.attempt, answer), values: call.attempt.number === 1 ? [args] : undefined };
    if ('error' in answer) return { ...line, values: [args], ...(call.usedBy && failureOf(answer)) };
    const passages = call.tool === KNOWLEDGE_TOOL && passagesFound(answer.result);
    if (passages) return { kind: 'passages', title: 'Searched knowledge', values: [args], passages };
    return { ...line, values: [args, { label: 'Got', value: answer.result }] };
  },
  // Its log has lines of its own.
  code: ({ inputs }, answer) => ({
    kind: 'tool',
    title: answer ? 'Ran its code' : 'Running its code',
    values: inAndOut(inputs, answer),
  }),
  placeholder: ({ inputs, attempt }, answer) =>
    answer && 'error' in answer && attempt
      ? failedAttempt(attempt, answer)
      : { kind: 'tool', title: 'Placeholder', text: 'nothing really runs', values: inAndOut(inputs, answer) },
  memory: ({ under, write }, answer) => {
    const [doing, done] = write ? ['Writing memory', 'Wrote memory'] : ['Reading memory', 'Read memory'];
    const result = answer && 'result' in answer ? answer.result : undefined;
    const value = write ?? result;
    const text = under === undefined ? 'for the user' : `under the key ${under}`;
    return { kind: 'tool', title: result ? done : doing, text, values: value && [{ value }] };
  },
  judge: ({ questions }, answer) =>
    answer ? undefined : { kind: 'note', title: 'Asking', text: questions.map(({ question }) => question).join('\n') },
  choice: ({ options }, answer) =>
    answer ? undefined : { kind: 'note', title: 'Choosing among', text: options.map(({ name }) => name).join(', ') },
  extract: ({ fields }, answer) =>
    answer ? undefined : { kind: 'note', title: 'Listening for', text: Object.keys(fields).join(', ') },
  review: ({ reviewers, reason: why, title: subject, defaults }, answer) => {
    const reason = subject ?? why;
    if (!answer) return { kind: 'review', title: `Waiting for ${reviewers.join(', ') || 'an admin'}`, text: reason };
    const title = DECISION_WORDS[answer.decision] + (answer.by ? ` by ${answer.by}` : '');
    const values = answer.values && [
      { label: 'Offered', value: defaults ?? {} },
      { label: 'Given', value: answer.values },
    ];
    return { kind: 'review', title, text: answer.comment ?? reason, values };
  },
  // What came of it is told by `describeAct`, after the messages that the user sent meanwhile.
  handover: ({ person, people }, answer) => {
    const title = person ? `${person} has the chat` : `Waiting for ${people.join(', ') || 'an admin'}`;
    return answer ? undefined : { kind: 'review', title };
  },
  timer: ({ seconds, before }, answer) => {
    const length = describeDuration(seconds);
    const skipped = answer && 'skipped' in answer ? `skipped${answer.by ? ` by ${answer.by}` : ''}` : undefined;
    if (!before) return { kind: 'wait', title: `Wait of ${length}`, text: skipped };
    const text = skipped ? `after ${length}, ${skipped}` : `after ${length}`;
    return { kind: 'retry', title: 'Retry', text };
  },
};

export function describeCall({
  call,
  answer,
  reasoning,
  modelNotes,
  kept,
  heldFor,
  request,
  run,
  unsent,
  withdrawn,
  unrecorded,
}: CallRecord): LineContent | undefined {
  if (withdrawn) return { kind: 'review', about: call.step, title: 'Asked for a review, and withdrew it' };
  if (unrecorded && call.kind !== 'timer') return { about: call.step, ...unrecordedLine(call) };
  const content =
    DESCRIPTIONS[call.kind](call as never, answer as never) ??
    (reasoning || modelNotes?.length ? reasonerOf(call) : undefined);
  const held = heldFor && content?.streaming && { streaming: undefined, text: 'waits for the tester’s reply' };
  // Nothing has gone out in this run.
  const label =
    kept === 'same' ? 'Sent before' : (kept || unsent || request || heldFor === 'permission') && 'Would send';
  const values = label && content?.values?.map((value) => (value.label === 'Sent' ? { ...value, label } : value));
  const called = run === undefined ? undefined : { runId: run, isAnswered: answer !== undefined };
  const marks = { kept, reasoning, modelNotes, run: called };
  return content && { about: call.step, ...marks, ...content, ...held, ...(values && { values }) };
}

/** What a person did with a chat. What they say has a line of its own. */
export function describeAct({ call, answer }: CallRecord): LineContent | undefined {
  if (call.kind !== 'handover' || !answer || !('act' in answer) || answer.act === 'say') return undefined;
  const { act, text, by } = answer;
  // An admin may put back a chat that someone else has.
  const who = (act === 'leave' ? call.person : by) ?? call.person ?? 'A person';
  const title = act === 'timeout' ? 'Nobody came in time' : `${who} ${ACT_WORDS[act]}`;
  return { kind: 'review', about: call.step, title, text };
}

function inAndOut(inputs: JsonObject, answer: AnswerTo<'code' | 'placeholder'> | undefined): LineContent['values'] {
  return [
    ...(Object.keys(inputs).length > 0 ? [{ label: 'With', value: inputs }] : []),
    ...(answer && 'result' in answer ? [{ label: 'Gave', value: answer.result }] : []),
  ];
}

function unrecordedLine(call: Call): LineContent {
  const text = 'has no recorded reply';
  if (call.kind === 'review') return { kind: 'review', title: 'The review', text };
  if (call.kind === 'handover') return { kind: 'review', title: 'The hand-over', text };
  if (call.kind === 'memory') return { kind: 'tool', title: 'Memory', text };
  if (call.kind === 'placeholder') return { kind: 'tool', title: 'The placeholder', text };
  if (call.kind !== 'tool') return { ...reasonerOf(call), text };
  return { kind: 'tool', title: call.tool, text, values: [{ label: 'Would send', value: call.args }] };
}

function reasonerOf(call: Call): LineContent {
  return { kind: 'reply', title: call.kind === 'agent' ? (call.agent.name ?? call.agent.id) : 'The model' };
}

function failedAttempt({ number, of }: Attempt, { error }: CallError): LineContent {
  // The step's own line tells of the last.
  return { kind: 'retry', title: `Attempt ${number} of ${of} failed`, text: number < of ? error : undefined };
}

function failureOf({ error, link }: CallError): Partial<LineContent> {
  return { kind: 'failure', text: error, link };
}
