import type {
  AgentCall,
  Answer,
  AnswerTo,
  Call,
  CallError,
  CallOf,
  ParkedCall,
  ToolCall,
  Usage,
} from '@signalbox/engine';
import { agentExchange } from './models/agent.ts';
import { choiceExchange } from './models/choice.ts';
import { complete, type Exchange, type Listener } from './models/completion.ts';
import { extractExchange } from './models/extract.ts';
import { judgeExchange } from './models/judge.ts';
import type { ModelServer } from './models/server.ts';
import type { OnText } from './models/text-relay.ts';
import { CallProblem, MODELS_PAGE, RetryableError, TOOLS_PAGE } from './problem.ts';
import { forAgents } from './tools/for-agents.ts';
import type { Tool, ToolContext } from './tools/tool.ts';

/** A call that a model or a tool answers, and not a person or the sandbox. */
export type LiveCall = Exclude<Call, ParkedCall | CallOf<'code'>>;

type Answerer<Kind extends LiveCall['kind']> = (
  call: CallOf<Kind>,
  providers: Providers,
  context: { options: AnswerOptions; listener: Listener },
) => Promise<AnswerTo<Kind>>;

const ANSWERERS: { [Kind in LiveCall['kind']]: Answerer<Kind> } = {
  agent: (call, providers, { options: { onText }, listener }) =>
    askModel(providers, { ...listener, onText }, async () => agentExchange(call, await toolsOf(call, providers))),
  tool: (call, providers, { options }) => useTool(call, providers, options),
  judge: (call, providers, { listener }) => askModel(providers, listener, () => judgeExchange(call)),
  choice: (call, providers, { listener }) => askModel(providers, listener, () => choiceExchange(call)),
  extract: (call, providers, { listener }) => askModel(providers, listener, () => extractExchange(call)),
};

export const KNOWLEDGE_TOOL = 'knowledge';

/** The outside world, as one installation or one shell has set it up. */
export interface Providers {
  modelServer(): Promise<ModelServer | undefined>;
  findTool(name: string): Promise<Tool | undefined>;
  /** The tool that searches these knowledge bases and no others. */
  knowledgeTool(bases: string[]): Promise<Tool>;
}

export interface AnswerOptions extends ToolContext {
  /** An agent's text, piece by piece as it arrives. */
  onText?: OnText;
}

export interface Answered {
  answer: Answer;
  usage?: Usage;
  reasoning?: string;
}

/** What goes wrong outside comes back as an answer. The promise rejects when the signal aborts. */
export async function answerCall(call: LiveCall, providers: Providers, options: AnswerOptions = {}): Promise<Answered> {
  let usage: Usage | undefined;
  let reasoning = '';
  const listener: Listener = {
    signal: options.signal,
    attempts: isAttempt(call) ? 1 : undefined,
    onUsage({ model, inputTokens, outputTokens }) {
      inputTokens += usage?.inputTokens ?? 0;
      outputTokens += usage?.outputTokens ?? 0;
      usage = { model, inputTokens, outputTokens };
    },
    onReasoning(text) {
      reasoning = text;
    },
  };
  const answerer = ANSWERERS[call.kind] as Answerer<LiveCall['kind']>;
  const answer = await answerer(call, providers, { options, listener }).catch((thrown: unknown) => {
    options.signal?.throwIfAborted();
    if (thrown instanceof CallProblem)
      return { ...thrown.toAnswer(), ...finalityOf(call, thrown instanceof RetryableError) };
    throw thrown;
  });
  return { answer, ...(usage && { usage }), ...(reasoning && { reasoning }) };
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

async function toolFor({ tool, usedBy }: ToolCall, providers: Providers): Promise<Tool> {
  if (tool === KNOWLEDGE_TOOL && usedBy?.knowledge.length) return providers.knowledgeTool(usedBy.knowledge);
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

async function askModel<Given>(
  providers: Providers,
  listener: Listener,
  exchange: () => Exchange<Given> | Promise<Exchange<Given>>,
): Promise<Given> {
  const server = await providers.modelServer();
  if (server) return complete(server, await exchange(), listener);
  throw new CallProblem(
    'No model is set up. Add a server on the Models page or set OPENAI_API_KEY. A rehearsal needs neither.',
    MODELS_PAGE,
  );
}

function toolsOf({ tools, knowledge }: AgentCall, providers: Providers): Promise<Tool[]> {
  const named = [...new Set(tools)].map((name) => requireTool(name, providers).then(forAgents));
  return Promise.all(knowledge.length > 0 ? [...named, providers.knowledgeTool(knowledge)] : named);
}
