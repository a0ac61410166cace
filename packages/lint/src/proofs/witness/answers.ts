import type { JsonObject } from '@signalbox/conditions';
import type { Answer, AnswerTo, Call, CallError, CallKind, CallOf } from '@signalbox/engine';
import {
  ancestorsOf,
  answerGiving,
  HANDOVER_ACTS,
  type Link,
  type LinkKind,
  outOfBounds,
  type StepNode,
  withoutItems,
  withValueAt,
} from '@signalbox/graph';
import { NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import type { Cases } from '../values/cases.ts';
import type { Subject } from '../values/subject.ts';
import { SAMPLES } from './candidates.ts';
import { locate } from './flow-ids.ts';
import { type Solution, withRequired } from './solution.ts';

/** Where a call stands in its execution. */
export interface CallPosition {
  /** How many times its agent was asked before, since the step was entered or the user last spoke. */
  asked: number;
  heard: boolean;
  /** The run has gone round often enough, and should come to rest. */
  resting: boolean;
}

interface AnswerContext extends CallPosition {
  model: Model;
  solution: Solution;
  /** What goes before the ids of the model's flow. */
  prefix: string;
  /** Nothing inside a called flow that isn't followed. */
  node: StepNode | undefined;
  visit: Visit | undefined;
}

/** `reply` is what the model says of the step's reply, and `failure` is set where the solution has that fail. */
type Answerer<Kind extends CallKind> = (
  call: CallOf<Kind>,
  context: AnswerContext & { reply: Cases | undefined; failure: CallError | undefined },
) => AnswerTo<Kind>;

const FAILURE = { error: 'It failed.' };

/** The answer that takes a run the way of the solution. */
export function answerFor(call: Call, outer: Model, solution: Solution, position: CallPosition): Answer {
  const { model, id, prefix } = locate(outer, call.step);
  const node = model.shape.node(id);
  const context = { ...position, model, prefix, solution, node, visit: node && model.visits.get(node) };
  const reply = node && model.replies.get(node);
  const term = solution.termOf(reply);
  const failure = term?.is === 'failure' ? errorOf(term.error, solution) : failureInside(id, context);
  const answer = ANSWERS[call.kind] as Answerer<CallKind>;
  return answer(call, { ...context, reply, failure });
}

function errorOf(error: Subject, solution: Solution): CallError {
  const [status, body] = ['errorStatus', 'errorBody'].map((key) => solution.valueOf(error.members.get(key)));
  const details = { ...(typeof status === 'number' && { status }), ...(body !== undefined && { body }) };
  return { error: String(solution.valueFor(error)), ...details };
}

const ANSWERS: { [Kind in CallKind]: Answerer<Kind> } = {
  agent: (call, context) =>
    actOf(call, context) ?? context.failure ?? { text: textOfReply(call, context.solution.valueOf(context.reply)) },
  tool(call, context) {
    if (call.usedBy) return endsFailed(context) ? FAILURE : { result: SAMPLES.text };
    return (
      context.failure ?? { result: context.reply ? (context.solution.valueOf(context.reply) ?? null) : SAMPLES.text }
    );
  },
  code: (_call, { failure, solution, reply }) => failure ?? { result: solution.valueOf(reply) ?? null },
  placeholder: (_call, { failure, solution, reply }) => failure ?? { result: solution.valueOf(reply) ?? null },
  memory: (_call, { failure, solution, reply }) => failure ?? { result: (solution.valueOf(reply) ?? {}) as JsonObject },
  judge: ({ questions }, context) => ({ answers: questions.map(({ key }) => judgementOf(withoutItems(key), context)) }),
  choice: ({ options }, context) => ({
    choice: linksTaken(context, 'connection')[0]?.connection?.id ?? options[0]?.id ?? '',
  }),
  extract(_call, { heard, solution, visit }) {
    // A value in the message that brought the run here would move it on before the prompt's questions are asked.
    if (!heard && !solution.holds(visit?.talk?.atOpening ?? NEVER)) return { values: {} };
    const values = [...(visit?.talk?.extracted ?? [])].map(([key, cases]) => [key, solution.valueOf(cases) ?? null]);
    return { values: Object.fromEntries(values) };
  },
  review({ fields, defaults = {} }, { solution, reply }) {
    const { decision = 'approved', values, ...words } = (solution.valueOf(reply) ?? {}) as Partial<AnswerTo<'review'>>;
    if (!fields) return { decision, ...words };
    const chosen = values ?? defaults;
    if (decision !== 'approved') return { decision, ...words, values: answerGiving(fields, chosen) };
    const whole = withRequired(fields, chosen);
    const bounded = outOfBounds({ fields }, whole).reduce(
      (all, { name, bound }) => withValueAt(all, name.split('.'), bound),
      whole,
    );
    return { decision, ...words, values: answerGiving(fields, bounded) };
  },
  handover(_call, { solution, reply, visit }) {
    const act = HANDOVER_ACTS.find((each) => each === solution.valueOf(reply)) ?? 'return';
    const note = act === 'return' && solution.valueOf(visit?.state.previous);
    return { act, ...(typeof note === 'string' && { text: note }) };
  },
  timer: () => ({ elapsed: true }),
};

/** Where a step that calls a flow is to fail and that flow isn't followed, all of its calls fail. So it is with a For each. */
function failureInside(id: string, { node, model, solution }: AnswerContext): typeof FAILURE | undefined {
  const caller = node ? undefined : model.shape.node(id.split('/')[0] ?? '');
  const around = caller ? [caller, ...ancestorsOf(caller)] : node ? ancestorsOf(node) : [];
  const isToFail = (owner: StepNode): boolean => {
    const result = solution.termOf(model.visits.get(owner)?.state.previous);
    return result?.is === 'failure' && result.error.owner === owner;
  };
  return around.some(isToFail) ? FAILURE : undefined;
}

/** What an agent does other than answer. */
function actOf(call: CallOf<'agent'>, context: AnswerContext): AnswerTo<'agent'> | undefined {
  const { visit, solution, asked, heard, resting } = context;
  const toolUse = { toolUses: [{ id: call.id, tool: call.tools[0] ?? 'tool', args: {} }] };
  if (visit?.talk) {
    const isTime = !resting && (heard || solution.holds(visit.talk.atOpening));
    const act = isTime ? visit.talk.acts.find(({ when }) => solution.holds(when))?.option : 'stay';
    if (asked === 0 && (act === 'tool' || (act === 'done' && endsFailed(context)))) return toolUse;
    return { text: SAMPLES.text, done: act === 'done' && call.signals.includes('done'), goBack: act === 'goBack' };
  }
  const isOffered = (link: Link): boolean =>
    !resting && call.handOffs.some(({ kind, to }) => kind === link.kind && to === link.to.step.id);
  const delegations = linksTaken(context, 'delegate').filter(isOffered);
  if (asked === 0 && delegations.length > 0)
    return { delegations: delegations.map(({ to }) => ({ to: to.step.id, task: SAMPLES.text })) };
  const transfer = linksTaken(context, 'transfer').find(isOffered);
  if (transfer) return { transfer: transfer.to.step.id };
  const failsItself = solution.termOf(context.node && context.model.replies.get(context.node))?.is === 'failure';
  return asked === 0 && endsFailed(context) && !failsItself ? toolUse : undefined;
}

function textOfReply({ fields, markers }: CallOf<'agent'>, value: unknown): string {
  if (fields) return JSON.stringify(withRequired(fields, (value ?? {}) as JsonObject));
  return typeof value === 'string' ? value : (markers?.[0] ?? SAMPLES.text);
}

function judgementOf(id: string, { visit, solution, prefix }: AnswerContext): { yes: boolean } | typeof FAILURE {
  const truths = visit?.checks.find((check) => prefix + check.id === id)?.truths;
  if (!truths || solution.holds(truths.no)) return { yes: false };
  return solution.holds(truths.yes) ? { yes: true } : FAILURE;
}

function endsFailed({ visit, solution }: AnswerContext): boolean {
  return solution.holds(visit?.state.failed ?? NEVER);
}

function linksTaken({ node, visit, model, solution }: AnswerContext, kind: LinkKind): Link[] {
  const isTaken = (link: Link): boolean =>
    solution.holds(visit?.sent.get(link)?.when ?? NEVER) || solution.holds(model.asked.get(link) ?? NEVER);
  return node?.outgoing.filter((link) => link.kind === kind && isTaken(link)) ?? [];
}
