import type { JsonObject } from '@signalbox/conditions';
import {
  type Call,
  type CompiledFlow,
  type EventOf,
  type Player,
  type RunEvent,
  type ScriptedAnswer,
  startOf,
  variablesOf,
} from '@signalbox/engine';
import {
  converses,
  definitionOf,
  type GivenRequest,
  handsOff,
  type Link,
  placesOfItems,
  usesUserMemory,
  type VariableValue,
  withoutItems,
} from '@signalbox/graph';
import type { Model } from '../model/model.ts';
import { answerFor } from './answers.ts';
import { SAMPLES } from './candidates.ts';
import { locate } from './flow-ids.ts';
import type { Solution } from './solution.ts';

/** How to steer a run. */
export interface Plan {
  first: Solution;
  /** The solution for the round that begins when a loop-back is taken, counting those from 1. */
  after(loopBack: Link, round: number): Solution | undefined;
  /** The solution for an item of a For each, where that is not the one of the round. */
  forItem?(index: number): Solution | undefined;
  /** Past this many rounds, no agent moves the run on and the user says no more. */
  rounds: number;
}

/** Plays the models, tools, reviewers and user of one run. */
export class Steering implements Player {
  readonly start: EventOf<'run-started'>;
  private readonly model: Model;
  private readonly plan: Plan;
  private solution: Solution;
  private round = 0;
  private followed = 0;
  /** The executions that have begun and not finished. */
  private readonly open = new Map<number, { step: string; asked: number; heard: boolean }>();

  constructor(compiled: CompiledFlow, model: Model, plan: Plan) {
    this.model = model;
    this.plan = plan;
    this.solution = plan.first;
    const { steps } = model.flow;
    const valueOfVariable = (name: string): VariableValue =>
      (plan.first.valueOf(model.env.byName.get(name)) ?? SAMPLES.text) as VariableValue;
    this.start = startOf(compiled, {
      input: plan.first.valueOf(model.input) as JsonObject,
      request: plan.first.valueOf(model.request) as GivenRequest | undefined,
      env: Object.fromEntries(variablesOf(compiled).map((name) => [name, valueOfVariable(name)])),
      trigger: model.shape.starts[0]?.step.id,
      user: steps.some(usesUserMemory) ? 'user-1' : undefined,
      // Only a sub-agent behaves differently in a chat, and a chat's script is the plainer.
      chat: steps.some((step) => converses(step) || definitionOf(step).handsOver) && !steps.some(handsOff),
    });
  }

  answer(call: Call, events: RunEvent[]): ScriptedAnswer {
    this.follow(events);
    const execution = this.open.get(call.execution) ?? { asked: 0, heard: false };
    const [, item] = placesOfItems(call.step).at(-1) ?? [];
    const solution = (item !== undefined && this.plan.forItem?.(item)) || this.solution;
    const answer = answerFor(call, this.model, solution, { ...execution, resting: this.round > this.plan.rounds });
    if (call.kind === 'agent') execution.asked++;
    return { answer, delayMs: 0, ...(call.kind === 'timer' && { at: call.until }) };
  }

  /** One message for each entry into a step. */
  message(index: number, events: RunEvent[]): string | undefined {
    this.follow(events);
    const waiting = [...this.open.values()].filter(({ heard }) => !heard);
    const { rounds } = this.plan;
    // The count of messages ends a conversation inside a called flow, whose rounds aren't seen.
    if (waiting.length === 0 || this.round > rounds || index > (rounds + 1) * this.model.shape.nodes.length)
      return undefined;
    for (const execution of waiting) Object.assign(execution, { heard: true, asked: 0 });
    const { model, id } = locate(this.model, waiting[0]?.step ?? '');
    const node = model.shape.node(id);
    const text = node && model.visits.get(node)?.talk && this.solution.valueOf(model.replies.get(node));
    return typeof text === 'string' ? text : SAMPLES.text;
  }

  private follow(events: RunEvent[]): void {
    for (const event of events.slice(this.followed)) {
      if (event.type === 'step-started') this.open.set(event.execution, { step: event.step, asked: 0, heard: false });
      else if (event.type === 'step-finished') this.open.delete(event.execution);
      else if (event.type === 'moved') this.move(event);
    }
    this.followed = events.length;
  }

  private move({ from, to, by, connection }: EventOf<'moved'>): void {
    const { model, id, prefix } = locate(this.model, from);
    const link = model.shape
      .node(id)
      ?.outgoing.find(
        (each) =>
          each.loopsBack &&
          each.kind === by &&
          prefix + each.connection?.id === withoutItems(connection ?? '') &&
          prefix + each.to.step.id === withoutItems(to),
      );
    if (link) this.solution = this.plan.after(link, ++this.round) ?? this.solution;
  }
}
