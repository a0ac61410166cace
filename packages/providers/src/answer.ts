import {
  type AgentCall,
  type Answer,
  type AnswerTo,
  type Call,
  type CallError,
  type CallOf,
  hidingMarks,
  type ModelReport,
  type ModelUsage,
  type ParkedCall,
  type ToolCall,
  totalCost,
} from '@signalbox/engine';
import { agentExchange } from './models/agent.ts';
import { askModel, type ModelListener, type ModelServers } from './models/ask-model.ts';
import { readAttachments } from './models/attachments.ts';
import { choiceExchange } from './models/choice.ts';
import { extractExchange } from './models/extract.ts';
import { judgeExchange } from './models/judge.ts';
import type { Meter } from './models/meter.ts';
import type { OnText } from './models/text-relay.ts';
import { totalUsage } from './models/usage.ts';
import { CallProblem, RetryableError, TOOLS_PAGE } from './problem.ts';
import { forAgents } from './tools/for-agents.ts';
import { searchOf } from './tools/knowledge.ts';
import type { Tool, ToolContext } from './tools/tool.ts';

/** A call that a model or a tool answers, and not a person or the sandbox. */
export type LiveCall = Exclude<Call, ParkedCall | CallOf<'code' | 'memory'>>;

type Answerer<Kind extends LiveCall['kind']> = (
  call: CallOf<Kind>,
  providers: Providers,
  context: { options: AnswerOptions; listener: ModelListener },
) => Promise<AnswerTo<Kind>>;

const ANSWERERS: { [Kind in LiveCall['kind']]: Answerer<Kind> } = {
  agent: (call, providers, { options: { onText, files }, listener }) =>
    askModel(providers, call, { ...listener, onText: onText && call.cites ? hidingMarks(onText) : onText }, async () =>
      agentExchange(call, await toolsOf(call, providers), await readAttachments(call.messages, { files })),
    ),
  tool: (call, providers, { options }) => useTool(call, providers, options),
  // A real run of a flow that has one is refused before it starts.
  placeholder: async () => ({ error: "A placeholder can't really run.", final: true }),
  judge: (call, providers, { listener }) => askModel(providers, call, listener, () => judgeExchange(call)),
  choice: (call, providers, { listener }) => askModel(providers, call, listener, () => choiceExchange(call)),
  extract: async (call, providers, { listener }) => {
    // A file is attached, and no model can make one up.
    const fields = Object.entries(call.fields).filter(([, { type }]) => type !== 'file');
    if (fields.length === 0) return { values: {} };
    return askModel(providers, call, listener, () => extractExchange({ ...call, fields: Object.fromEntries(fields) }));
  },
};

/** The outside world, as one installation or one shell has set it up. */
export interface Providers extends ModelServers {
  /** `flowId` is the flow that asks, as not every flow may use every other as a tool. */
  findTool(name: string, flowId?: string): Promise<Tool | undefined>;
  /** The tool that searches these knowledge bases and no others. */
  knowledgeTool(bases: string[], limit?: number): Promise<Tool>;
}

export interface AnswerOptions extends ToolContext {
  /** An agent's text, piece by piece as it arrives. */
  onText?: OnText;
}

export interface Answered extends ModelReport {
  answer: Answer;
}

/** What goes wrong outside comes back as an answer. The promise rejects when the signal aborts. */
export async function answerCall(call: LiveCall, providers: Providers, options: AnswerOptions = {}): Promise<Answered> {
  const counted: ModelUsage[] = [];
  const report: ModelReport = {};
  const meter = options.meter && addingUp(options.meter, report);
  const listener: ModelListener = {
    signal: options.signal,
    attempts: isAttempt(call) ? 1 : undefined,
    meter,
    onUsage: (usage) => counted.push(usage),
    onReasoning: (reasoning) => Object.assign(report, { reasoning }),
    onFallback: (fallback) => Object.assign(report, { fallback }),
    onIgnored: (ignored) => ignored.length > 0 && Object.assign(report, { ignored }),
  };
  const answerer = ANSWERERS[call.kind] as Answerer<LiveCall['kind']>;
  const answer = await answerer(call, providers, { options: { ...options, meter }, listener }).catch(
    (thrown: unknown) => {
      options.signal?.throwIfAborted();
      if (thrown instanceof CallProblem)
        return { ...thrown.toAnswer(), ...finalityOf(call, thrown instanceof RetryableError) };
      throw thrown;
    },
  );
  const usage = totalUsage(counted);
  const { reasoning, ...rest } = report;
  return { answer, ...(usage && { usage }), ...(reasoning && { reasoning }), ...rest };
}

function addingUp(meter: Meter, report: ModelReport): Meter {
  return async (model) => {
    const charge = await meter(model);
    return async (tokens) => {
      const cost = await charge(tokens);
      report.cost = report.cost === undefined ? cost : totalCost([report.cost, cost]);
      return cost;
    };
  };
}

/**
 * The answer to a call that must not go out, as it may have taken effect already: it `wasSent` by a worker that is
 * gone, or it repeats one whose outcome is unknown.
 */
export async function refusalToRepeat(
  call: ToolCall,
  providers: Providers,
  wasSent = false,
): Promise<AnswerTo<'tool'> | undefined> {
  if (!(wasSent || call.repeats?.outcomeUnknown) || (await isSafeToRepeat(call, providers))) return undefined;
  const cause = wasSent
    ? 'The worker stopped while this tool call was under way, so its outcome is unknown.'
    : 'This run has made the same call before, and its outcome is unknown.';
  return {
    error: `${cause} It was not sent again, as the tool is not marked safe to repeat. Check whether it took effect.`,
    outcomeUnknown: true,
    ...finalityOf(call, false),
  };
}

/** One key for all the tries at a request. */
export function idempotencyKeyOf(runId: string, call: LiveCall): string {
  return `${runId}-${(call.kind === 'tool' && call.repeats?.call) || call.id}`;
}

/** Its step has `retry`, and makes all further attempts itself. */
function isAttempt(call: LiveCall): boolean {
  return 'attempt' in call && call.attempt !== undefined;
}

function finalityOf(call: LiveCall, mayRetry: boolean): Pick<CallError, 'final'> {
  return isAttempt(call) && !mayRetry ? { final: true } : {};
}

async function isSafeToRepeat(call: ToolCall, providers: Providers): Promise<boolean> {
  try {
    return (await toolFor(call, providers)).isSafeToRepeat(call.args);
  } catch (thrown) {
    // The tool may have been there when the call was first made.
    if (thrown instanceof CallProblem) return false;
    throw thrown;
  }
}

async function useTool(call: ToolCall, providers: Providers, context: ToolContext): Promise<AnswerTo<'tool'>> {
  const refusal = await refusalToRepeat(call, providers);
  if (refusal) return refusal;
  const tool = await toolFor(call, providers);
  const delivery = { mayHaveActed: false };
  try {
    return { result: await tool.call(call.args, { ...context, delivery }) };
  } catch (thrown) {
    if (!(thrown instanceof CallProblem && delivery.mayHaveActed)) throw thrown;
    context.signal?.throwIfAborted();
    const mayRetry = thrown instanceof RetryableError && tool.isSafeToRepeat(call.args);
    return { ...thrown.toAnswer(), outcomeUnknown: true, ...finalityOf(call, mayRetry) };
  }
}

async function toolFor(call: ToolCall, providers: Providers): Promise<Tool> {
  const { tool, usedBy } = call;
  const search = searchOf(call);
  if (search) return providers.knowledgeTool(search.bases, search.limit);
  if (usedBy && !usedBy.tools.includes(tool)) {
    throw new CallProblem(`The tool "${tool}" was not offered to this agent, so it was not called.`);
  }
  const found = await requireTool(tool, providers);
  return usedBy ? forAgents(found) : found;
}

async function requireTool(name: string, providers: Providers): Promise<Tool> {
  const tool = await providers.findTool(name);
  if (tool) return tool;
  throw new CallProblem(`The tool "${name}" is not connected. Set it up on the Tools page.`, TOOLS_PAGE);
}

function toolsOf({ tools, knowledge }: AgentCall, providers: Providers): Promise<Tool[]> {
  const named = [...new Set(tools)].map((name) => requireTool(name, providers).then(forAgents));
  return Promise.all(knowledge.length > 0 ? [...named, providers.knowledgeTool(knowledge)] : named);
}
