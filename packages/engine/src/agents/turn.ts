import { type Json, textOf } from '@signalbox/conditions';
import { type Agent, agentIdOf, type FileValue, KNOWLEDGE_TOOL } from '@signalbox/graph';
import type { AgentCall, CallError, ModelMessage, ScriptSlot, ToolUse } from '../calls.ts';
import { type Citation, HOW_TO_CITE } from '../citations/citations.ts';
import { withoutPrivateNames } from '../citations/private-names.ts';
import { readCitations } from '../citations/read-citations.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { withRetries } from '../machine/retry.ts';
import { attachedFiles, withFiles } from './attachments.ts';
import { agentModelOf } from './models.ts';
import { describeCut, withResultsInBudget } from './tool-results.ts';

/** What an agent is given for one turn. `notes` go after its role in the system prompt. */
export type TurnInput = Pick<AgentCall, 'instructions' | 'messages' | 'spoken'> &
  Partial<Pick<AgentCall, 'tools' | 'handOffs' | 'signals' | 'markers' | 'fields'>> & { notes?: string[] };

/** Here a hand-off has no text: what was said beside it has gone to the user. */
export type AgentReply =
  | { text: string; cited: Citation[]; done?: boolean; goBack?: boolean }
  | CallError
  | { transfer: string; why?: string }
  | { delegations: { to: string; task: string }[] };

/** A flow that shows its agents no earlier work must still let them read what their tools give. */
const LEAST_FOR_RESULTS = 1000;

/** An agent's work from being asked to its reply, with any tool calls between. */
export class Turn {
  /** What its tools gave, in words, for later turns. */
  readonly findings: string[] = [];
  private readonly execution: Execution;
  private readonly input: TurnInput;
  private readonly messages: ModelMessage[];
  /** The tool behind each result that the model has seen only whole. */
  private readonly uncut = new Map<ModelMessage, string>();
  private toolCallsLeft: number;

  constructor(execution: Execution, input: TurnInput) {
    this.execution = execution;
    this.input = input;
    this.messages = [...input.messages];
    this.toolCallsLeft = execution.frame.compiled.limits.maxToolCalls;
  }

  *reply(): Work<AgentReply> {
    for (;;) {
      const reply = yield* this.next();
      if (reply) return reply;
    }
  }

  /** Asks the model once. Gives nothing if it used tools, whose results it gets next time. */
  *next(): Work<AgentReply | undefined> {
    const { execution } = this;
    const agent = execution.frame.compiled.agentOf(execution.step);
    if (!agent) return noAgent(execution);
    const files = attachedFiles(execution);
    if ('error' in files) return files;
    const { shown, ...first } = this.requestFor(agent, files);
    let request = first;
    const answer = yield* withRetries(execution, (own) => {
      if (own.attempt && own.attempt.number > 1) request = { ...request, ...execution.run.takeSlot(execution.id) };
      return execution.ask({ ...request, ...own });
    });
    if ('error' in answer) return answer;
    const read = () => readCitations(execution, request, shown, answer.text ?? '');
    if (!('toolUses' in answer || 'transfer' in answer || 'delegations' in answer)) return { ...answer, ...read() };
    // The user has seen these words as they were written, so they stay.
    const remark = request.spoken ? read() : undefined;
    if (remark?.text.trim()) execution.remark(remark.text, { cited: remark.cited });
    if ('transfer' in answer) return { transfer: answer.transfer, why: answer.why };
    if ('delegations' in answer) return { delegations: answer.delegations };
    if (this.toolCallsLeft === 0 || answer.toolUses.length === 0) return tooManyToolCalls(execution);
    const { text: said = '', toolUses, echo } = answer;
    this.messages.push({ role: 'assistant', text: said, toolUses, ...(echo && { echo }) });
    for (const [position, use] of toolUses.entries()) {
      const text = yield* this.useTool(use, request, {
        agent,
        tools: request.tools,
        knowledge: request.knowledge,
        position,
      });
      const result: ModelMessage = { role: 'tool', toolUseId: use.id, text };
      this.messages.push(result);
      this.uncut.set(result, use.tool);
    }
    return undefined;
  }

  /** Adds what the agent said, and what it is told in return. */
  respond(said: string, told: string): void {
    this.messages.push({ role: 'assistant', text: said }, { role: 'user', text: told });
  }

  /** Tells the agent something, and puts no words in its mouth that it might then copy. */
  inform(text: string): void {
    const last = this.messages.at(-1);
    if (last?.role === 'user') this.messages.splice(-1, 1, { ...last, text: `${last.text}\n\n${text}` });
    else this.messages.push({ role: 'user', text });
  }

  /** `shown` are the passages in its prompt. */
  private requestFor(
    agent: Agent,
    files: FileValue[],
  ): Omit<AgentCall, 'id' | 'step' | 'execution'> & { shown: Citation[] } {
    const { execution } = this;
    const { notes = [], tools = [], handOffs = [], signals = [], ...input } = this.input;
    const mayUseTools = this.toolCallsLeft > 0;
    const messages = this.messagesInBudget();
    const shown = execution.run.citations.markedIn([...notes, ...messages.map(({ text }) => text)]);
    // Where a search found nothing, a model may still make up a mark.
    const cites = shown.length > 0 || execution.frame.compiled.searches || Boolean(agent.knowledge?.length);
    return {
      kind: 'agent',
      ...execution.run.takeSlot(execution.id),
      ...input,
      ...agentModelOf(execution, agent),
      agent,
      system: [...introduce(agent), ...notes, shown.length > 0 ? HOW_TO_CITE : '']
        .filter((part) => part !== '')
        .join('\n\n'),
      messages: withFiles(messages, files),
      tools: mayUseTools ? [...new Set([...(agent.tools ?? []), ...tools])] : [],
      knowledge: mayUseTools ? (agent.knowledge ?? []) : [],
      handOffs,
      signals,
      ...(cites && { cites }),
      shown,
    };
  }

  private messagesInBudget(): ModelMessage[] {
    const budget = Math.max(this.execution.frame.compiled.limits.contextBudget, LEAST_FOR_RESULTS);
    const { messages, cuts } = withResultsInBudget(this.messages, budget);
    for (const cut of cuts) {
      const tool = this.uncut.get(cut.result);
      if (!this.uncut.delete(cut.result)) continue;
      this.execution.note(`To keep to the context budget, the model is shown ${describeCut(cut)} that ${tool} gave.`);
    }
    return messages;
  }

  private *useTool({ tool, args }: ToolUse, { key, turn }: ScriptSlot, usedBy: UsedBy): Work<string> {
    if (this.toolCallsLeft === 0) return 'Not called: you have used all of your tool calls. Answer with what you have.';
    this.toolCallsLeft--;
    const answer = yield* this.execution.ask({ kind: 'tool', key, turn, tool, args, usedBy });
    this.execution.toolFailed = 'error' in answer;
    const text = 'error' in answer ? `The tool failed: ${answer.error}` : this.take(tool, answer.result);
    this.findings.push(`${tool} ${textOf(args)}: ${text}`);
    return text;
  }

  /** Gives a tool's result in words. */
  private take(tool: string, result: Json): string {
    if (tool !== KNOWLEDGE_TOOL) return textOf(result);
    this.execution.run.citations.retrieve(result);
    return textOf(withoutPrivateNames(this.execution, result));
  }
}

type UsedBy = { agent: Agent; tools: string[]; knowledge: string[]; position: number };

function introduce({ id, name, role, goal, instructions }: Agent): string[] {
  const lines = [`You are ${name || id}.`, role && `Your role: ${role}`, goal && `Your goal: ${goal}`];
  return [lines.filter(Boolean).join('\n'), instructions ?? ''];
}

function noAgent({ step, name }: Execution): CallError {
  const id = agentIdOf(step);
  const cause = id === undefined ? 'has no agent' : `names the agent "${id}", which this flow doesn't have`;
  return { error: `"${name}" ${cause}. Choose an agent in the step's panel.` };
}

function tooManyToolCalls({ frame }: Execution): CallError {
  const limit = frame.compiled.limits.maxToolCalls;
  return {
    error: `The agent gave no answer within ${limit} tool calls. Narrow its task, or raise maxToolCalls in the flow's settings.`,
  };
}

/** What tools gave in a step's earlier turns, latest last, within `budget` characters. */
export function findingsNote(findings: string[], budget: number): string {
  if (findings.length === 0 || budget === 0) return '';
  let length = -1;
  const first = findings.findLastIndex((finding) => {
    length += finding.length + 1;
    return length > budget;
  });
  const all = findings.slice(Math.max(first, 0)).join('\n');
  const title = `# What your tools gave earlier${all.length > budget ? ' (its start is cut off)' : ''}`;
  return `${title}\n${all.slice(-budget).replace(/^[\udc00-\udfff]/, '')}`;
}
