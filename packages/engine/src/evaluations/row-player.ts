import { namesFor, type Script } from '@signalbox/graph';
import { asksModel } from '../call-kinds/registry.ts';
import type { Answer, Call, CallError, ModelReport, ToolCall } from '../calls.ts';
import type { EventOf, RunEvent } from '../events.ts';
import { RunMemory } from '../memory/run-memory.ts';
import { answerFromScript } from '../scripts/answer.ts';
import type { Player } from '../scripts/play.ts';
import type { ScriptedAnswer } from '../scripts/replies.ts';
import { runSeeded } from '../scripts/run-code.ts';
import { stepsIn } from './checks.ts';
import { type DataRow, EVALUATION_LIMITS } from './data-set.ts';
import type { EvaluationPlan, RealCall, World } from './plan.ts';
import { RecordedTools } from './recorded-tools.ts';
import { PATH } from './targets.ts';

export interface RowSetting {
  row: DataRow;
  plan: EvaluationPlan;
  /** The row's, over the plan's. */
  script: Script;
  model?: string;
  world: World;
}

/** Answers one row's calls. Only models, and the tools that are allowed, reach the world. */
export class RowPlayer implements Player {
  readonly start: EventOf<'run-started'>;
  /** By call. */
  readonly reports = new Map<string, ModelReport>();
  milliseconds = 0;
  /** Why the run can't go on. `isOutage` where that is no doing of the flow's or the row's, and `isUnanswered` at a tool or a person. */
  stop?: { why: string; isOutage?: true; isUnanswered?: true };
  private readonly setting: RowSetting;
  private readonly tools: RecordedTools[];
  private readonly memory = new RunMemory();
  private observed = 0;

  constructor(start: EventOf<'run-started'>, setting: RowSetting) {
    this.start = start;
    this.setting = setting;
    this.tools = [new RecordedTools(setting.row), new RecordedTools(setting.plan)];
  }

  message(index: number): string | undefined {
    const { messages } = this.setting.script;
    if (messages === undefined) this.stop ??= { why: 'The flow waits for a message, and the row has none.' };
    const message = this.stop ? undefined : messages?.[index];
    return typeof message === 'object' ? message.text : message;
  }

  answer(call: Call, events: RunEvent[]): ReturnType<Player['answer']> {
    const { script, model, world } = this.setting;
    if (this.stop) return undefined;
    if (call.kind === 'tool') return this.answerTool(call);
    if (asksModel(call)) return this.ask((model ? { ...call, model, fallbackModel: undefined } : call) as RealCall);
    // A script's reply was for what another model's answer led to.
    if (call.kind === 'code') return runSeeded(world.runCode, call);
    const scripted = answerFromScript(script, call);
    if (scripted) return scripted;
    if (call.kind === 'memory') {
      for (const event of events.slice(this.observed)) this.memory.observe(event);
      this.observed = events.length;
      return { answer: this.memory.answer(call), delayMs: 0 };
    }
    if (!this.mayRestAt(call))
      this.stop = {
        why: `"${call.step}" waits for a person, and the script doesn't say what they do.`,
        isUnanswered: true,
      };
    return undefined;
  }

  /** To ask a person is a policy's verdict, and may be where a row's path is meant to end. */
  private mayRestAt({ step }: Call): boolean {
    const last = stepsIn(this.setting.row.expected[PATH]).at(-1);
    return this.start.trigger === 'request' || namesFor(step).some((name) => name === last);
  }

  private answerTool(call: ToolCall): ReturnType<Player['answer']> {
    for (const tools of this.tools) {
      const answer = tools.answer(call);
      if (answer) return { answer, delayMs: 0 };
    }
    if (this.setting.plan.allowedTools?.includes(call.tool)) return this.ask(call);
    const args = JSON.stringify(call.args).slice(0, 200);
    this.stop = {
      why: `"${call.step}" calls ${call.tool} with ${args}. No answer is recorded for that, and the tool is not allowed.`,
      isUnanswered: true,
    };
    return undefined;
  }

  private ask(call: RealCall): Promise<ScriptedAnswer> | undefined {
    const { world } = this.setting;
    if (this.reports.size >= EVALUATION_LIMITS.callsInRow) {
      this.stop = { why: `It needs more than the limit of ${EVALUATION_LIMITS.callsInRow} calls for one row.` };
      return undefined;
    }
    const began = world.now();
    return world.ask(call).then(({ answer, ...report }) => {
      this.milliseconds += world.now() - began;
      this.reports.set(call.id, report);
      const outage = outageIn(call, answer);
      if (outage) this.stop = { why: `"${call.step}" got no answer. ${outage.error}`, isOutage: true };
      return { answer, delayMs: 0 };
    });
  }
}

/** A failure that the step will try again is none yet, and a tool's refusal is an answer like any other. */
function outageIn(call: RealCall, answer: Answer): CallError | undefined {
  if (!('error' in answer)) return undefined;
  const attempt = 'attempt' in call ? call.attempt : undefined;
  const { final, status } = answer as CallError;
  if (attempt && attempt.number < attempt.of && !final) return undefined;
  return call.kind === 'tool' && status !== undefined && status < 500 && status !== 429 ? undefined : answer;
}
