import { isObject, sameContent, textOf } from '@signalbox/conditions';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { hasEnded } from '@signalbox/contracts/runs';
import { itemPrefix, itemPrefixOf } from '@signalbox/graph';
import { hasFailures, type Logged, type Trace } from '../runs/trace.ts';
import { describeAct, describeCall } from './call-lines.ts';
import { describeItemEnd, describeItemStart, describeList } from './item-lines.ts';
import type { Line, LineContent } from './line.ts';
import type { Names } from './names.ts';
import { passageOf } from './passages.ts';
import { OUTCOME_WORDS, STATUS_WORDS, transferText, WITH_FAILURES } from './words.ts';

type Descriptions = {
  [Type in LoggedEvent['type']]?: (event: Logged<Type>, names: Names, trace: Trace) => LineContent | undefined;
};

const DESCRIPTIONS: Descriptions = {
  'run-started': ({ input, request, env, user }) => {
    const values = [
      ...(Object.keys(input).length > 0 ? [{ value: input }] : []),
      ...(request ? [{ label: 'Request', value: request }] : []),
      ...(env ? [{ label: 'Variables', value: env }] : []),
      ...(user === undefined ? [] : [{ label: 'User', value: user }]),
    ];
    return { kind: 'run', title: 'Started', values: values.length > 0 ? values : undefined };
  },
  'step-started': ({ step, execution, task }, names, trace) => ({
    kind: 'step',
    about: step,
    title: task === undefined ? names.of(step) : `Delegated to ${names.of(step)}`,
    text: task,
    execution: trace.executions.get(execution),
  }),
  'step-finished': ({ step, status, result, link }, names) => {
    if (status === 'ok') return undefined;
    const text = textOf(isObject(result) ? result.error : result);
    return { kind: 'failure', about: step, title: `${names.of(step)} failed`, text, link };
  },
  'items-found': (event, _names, trace) => describeList(event, trace),
  'item-started': describeItemStart,
  'item-finished': describeItemEnd,
  'turn-failed': ({ step, error, link }, names) => ({
    kind: 'failure',
    about: step,
    title: `${names.of(step)} could not answer`,
    text: error,
    link,
  }),
  'no-reply': ({ reason }) => ({ kind: 'failure', title: 'The user got no reply', text: reason }),
  'step-skipped': ({ step, reason }, names) => ({
    kind: 'skip',
    about: step,
    title: `Skipped ${names.of(step)}`,
    text: reason,
  }),
  decided: ({ id, verdict, reason }, names) => ({ kind: verdict, about: id, title: names.of(id), text: reason }),
  moved: (move, names) => {
    const { by, to, connection, why } = move;
    if (by !== 'transfer' && by !== 'back' && by !== 'goBack') return undefined;
    const title = by === 'transfer' ? transferText(move, names) : `Went back to ${names.of(to)}`;
    return { kind: 'hand-off', about: connection, title, text: why };
  },
  wrote: ({ step, execution, key, value }, _names, trace) => {
    const line = { kind: 'write', about: step, title: `stm.${key}` } as const;
    if (value === undefined) return { ...line, text: 'cleared' };
    const { status, calls } = trace.executions.get(execution) ?? {};
    if (status === 'failed' && isObject(value) && 'error' in value) return { ...line, text: 'holds the failure' };
    const answer = calls?.at(-1)?.answer;
    const isReply = answer !== undefined && 'text' in answer && answer.text === value;
    if (isReply) return { ...line, text: 'holds that reply' };
    const isResult = answer !== undefined && 'result' in answer && status === 'ok' && typeof value === 'object';
    return isResult && sameContent(answer.result, value)
      ? { ...line, text: 'holds that result' }
      : { ...line, values: [{ value }] };
  },
  noted: ({ step, text }) => ({ kind: 'note', about: step, title: 'Note', text }),
  'call-made': ({ call }, _names, trace) => describeCall(trace.calls.get(call.id) ?? { call }),
  'call-answered': ({ call }, _names, trace) => {
    const record = trace.calls.get(call);
    return record && describeAct(record);
  },
  cited: ({ step, cited }) => ({ kind: 'passages', about: step, title: 'Cited', passages: cited.map(passageOf) }),
  said: ({ step, role, text, cited, file, by }) =>
    role === 'user'
      ? { kind: 'message', about: step, title: 'User', text, values: file && [{ label: 'Attached', value: file }] }
      : { kind: 'said', about: step, title: by ? `${by} said` : 'Said', text, passages: cited?.map(passageOf) },
  responded: ({ step, response: { status, headers, body } }) => ({
    kind: 'response',
    about: step,
    title: `Responded with ${status}`,
    values: [
      ...(Object.keys(headers).length > 0 ? [{ label: 'Headers', value: headers }] : []),
      ...(body === null ? [] : [{ label: 'Body', value: body }]),
    ],
  }),
  'outcome-reached': ({ step, outcome, reason, message }) => ({
    kind: 'outcome',
    about: step,
    title: OUTCOME_WORDS[outcome],
    text: message ? `${reason}\n${message}` : reason,
  }),
  'cap-reached': ({ step, reason }) => ({ kind: 'failure', about: step, title: 'Loop cap reached', text: reason }),
  'cancel-requested': ({ by }) => (by ? { kind: 'note', title: 'Stopped', text: `by ${by}` } : undefined),
  'policy-asked': ({ call, as }, _names, trace) => ({
    kind: 'outcome',
    about: trace.calls.get(call)?.call.step,
    title: 'Asked the policy',
    text: `May ${as.tool}${as.server && ` on ${as.server}`} be called?`,
    request: hasEnded(trace.status) ? undefined : trace.calls.get(call)?.request,
  }),
  'policy-approved': ({ call }, _names, trace) => ({
    kind: 'outcome',
    about: trace.calls.get(call)?.call.step,
    title: 'The policy approved',
  }),
  'run-paused': ({ step }, names) => ({ kind: 'note', about: step, title: `Paused before ${names.of(step)}` }),
  'run-aborted': ({ error }) => ({ kind: 'failure', title: STATUS_WORDS.aborted, text: error }),
  'run-finished': ({ status, outcome, message, outputs }, _names, trace) => ({
    values: outputs && [{ label: 'Outputs', value: outputs.values }, ...outputs.notes.map((value) => ({ value }))],
    kind: status === 'aborted' || status === 'failed' ? 'failure' : 'run',
    title: status === 'completed' && hasFailures(trace) ? WITH_FAILURES : STATUS_WORDS[status],
    text:
      status === 'aborted' || (status === 'failed' && !outcome)
        ? message
        : outcome
          ? `Outcome: ${OUTCOME_WORDS[outcome]}`
          : undefined,
  }),
};

/** Lines in the order of their events, and the blocks of delegations, called flows and items among them. */
type Block = (Line | Block)[];

interface Home {
  block: Block;
  depth: number;
}

/**
 * The run in words. What a delegate or an item does stays together under its caller,
 * however several of them interleave. Where the events are those of one item, `prefix` is that item's.
 */
export function linesOf(trace: Trace, names: Names, prefix = ''): Line[] {
  const root: Home = { block: [], depth: 0 };
  // By the number of an execution, or the prefix of an item.
  const homes = new Map<number | string, Home>([[prefix, root]]);
  const open = (key: number | string, outer: Home): Home => {
    const home = { block: [], depth: outer.depth + 1 };
    outer.block.push(home.block);
    homes.set(key, home);
    return home;
  };
  const homeOf = (execution: number | undefined): Home => {
    const started = trace.executions.get(execution ?? 0)?.started;
    if (started?.caller === undefined) return root;
    const key = started.item === undefined ? started.execution : itemPrefixOf(started.step);
    return homes.get(key) ?? open(key, homeOf(started.caller));
  };
  const current = new Map<string, number>();
  const homeFor = (event: LoggedEvent): Home => {
    if (event.type === 'step-skipped') return homes.get(itemPrefixOf(event.step)) ?? root;
    if (event.type !== 'item-started' && event.type !== 'item-finished') return homeOf(executionOf(event, current));
    const key = itemPrefix(event.step, event.index);
    const isNew = event.type === 'item-started' && key !== prefix;
    return (!isNew && homes.get(key)) || open(key, homeOf(event.execution));
  };
  for (const [index, { event }] of trace.events.entries()) {
    if (event.type === 'step-started') current.set(event.step, event.execution);
    const content = DESCRIPTIONS[event.type]?.(event as never, names, trace);
    if (!content) continue;
    const { block, depth } = homeFor(event);
    block.push({ ...content, index, depth });
  }
  return flatten(root.block);
}

function executionOf(event: LoggedEvent, current: Map<string, number>): number | undefined {
  if ('execution' in event) return event.execution;
  if (event.type === 'call-made') return event.call.execution;
  return event.type === 'outcome-reached' ? current.get(event.step) : undefined;
}

function flatten(block: Block): Line[] {
  return block.flatMap((entry) => (Array.isArray(entry) ? flatten(entry) : [entry]));
}
