import {
  CannotRunError,
  type CompiledFlow,
  compileFlow,
  type FindFlow,
  pathOf,
  play,
  type RunEvent,
  runScript,
  scriptFromRun,
} from '@signalbox/engine';
import { DEFAULT_SETTINGS, type Flow, type Script, type StepNode } from '@signalbox/graph';
import type { Oddness } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import { withoutBlanks } from './blanks.ts';
import { withFlowIds } from './flow-ids.ts';
import { plansFor } from './plans.ts';
import { Steering } from './steering.ts';

/** A loop cap above this is lowered for trials, and a trial that meets it is thrown away. */
const LOOP_STEPS = 500;
/** How often a goal is narrowed to keep an action from failing for a blank. */
const REPAIRS = 4;

export interface Goal {
  model: Model;
  node: StepNode;
  formula: Formula;
  allowed: Oddness;
  /** Each list that is made up has an item, where it may. */
  fillsLists?: boolean;
  /** Whether a real run shows it. */
  isShownBy(events: RunEvent[]): boolean;
}

/** Plays runs in the real engine, within a budget of events. */
export class Trials {
  private readonly flow: Flow;
  private readonly findFlow: FindFlow | undefined;
  private readonly isCapLowered: boolean;
  private compiled: CompiledFlow | undefined;
  private eventsLeft: number;

  constructor(flow: Flow, findFlow: FindFlow | undefined, events: number) {
    this.isCapLowered = (flow.settings?.maxLoopSteps ?? DEFAULT_SETTINGS.maxLoopSteps) > LOOP_STEPS;
    this.flow = this.isCapLowered ? { ...flow, settings: { ...flow.settings, maxLoopSteps: LOOP_STEPS } } : flow;
    this.findFlow = findFlow;
    this.eventsLeft = events;
  }

  /** A run that shows the goal, if one is found. One in which no action fails for a blank is preferred. */
  find(goal: Goal): RunEvent[] | undefined {
    const { model, node, allowed } = goal;
    let { formula } = goal;
    let shown: RunEvent[] | undefined;
    for (let repair = 0; repair <= REPAIRS; repair++) {
      const failed = new Set<string>();
      for (const plan of plansFor(model, node, formula, allowed, goal.fillsLists)) {
        if (this.eventsLeft < 0) return shown;
        const steered = this.trial((compiled) => play(compiled, new Steering(compiled, model, plan)));
        for (const id of pathOf(steered).failed) failed.add(id);
        if (!goal.isShownBy(steered)) continue;
        // A script can't tell everything apart, such as what two prompts extract from one message.
        const scripted = this.trial((compiled) => runScript(compiled, scriptFromRun(steered)));
        if (!goal.isShownBy(scripted)) continue;
        shown = scripted;
        break;
      }
      const narrowed = withoutBlanks(
        model,
        formula,
        [...failed].map((id) => model.shape.node(id) as StepNode),
      );
      if (narrowed === formula) break;
      formula = narrowed;
    }
    return shown;
  }

  /** Runs a script on a changed copy of the flow. */
  runOn(change: (flow: Flow) => Flow, script: Script): RunEvent[] {
    this.eventsLeft -= this.flow.steps.length;
    return this.trial(() => runScript(compileFlow(change(this.flow), this.findFlow), script));
  }

  private trial(run: (compiled: CompiledFlow) => RunEvent[]): RunEvent[] {
    try {
      this.compiled ??= compileFlow(this.flow, this.findFlow);
      const events = run(this.compiled);
      this.eventsLeft -= events.length;
      return this.isCapLowered && events.some(({ type }) => type === 'cap-reached') ? [] : withFlowIds(events);
    } catch (error) {
      if (error instanceof CannotRunError) return [];
      throw error;
    }
  }
}
