import {
  breachesIn,
  type Call,
  CannotRunError,
  type CompiledFlow,
  eventsOf,
  exchangesOf,
  type Player,
  pathOf,
  play,
  type RunEvent,
  runScript,
  scriptFromRun,
} from '@signalbox/engine';
import { type Guarantee, type Script, type StepNode, withoutItems } from '@signalbox/graph';
import { FAILING, ODD, type Oddness, PLAIN } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import { answerFor } from '../witness/answers.ts';
import { Solution } from '../witness/solution.ts';
import { startTimesFor } from '../witness/start-times.ts';
import { type Plan, Steering } from '../witness/steering.ts';
import { nodeAt } from './goals.ts';
import { Planner } from './plans.ts';
import type { Runs } from './runs.ts';

/** A call that fails in a step that doesn't is harder to see, so it counts for more than a step that fails. */
const HIDDEN_FAILURE = 1.5;
const DEGREES: Oddness[] = [PLAIN, ODD, FAILING];

interface Trial {
  plan: Plan;
  events: RunEvent[];
  /** The steps that failed, by the ids of the flow's document, and the calls that did. */
  failed: string[];
  failedCalls: string[];
  /** How much goes wrong in it. */
  trouble: number;
}

/** Looks for a run of the real engine that breaks one guarantee, with as little failing in it as it can. */
export class WitnessSearch {
  private readonly runs: Runs;
  private readonly compiled: CompiledFlow;
  private readonly guarantee: Guarantee;
  private readonly steps: StepNode[];
  private best: (Trial & { witness: Script; reason: string }) | undefined;
  private startTime: number | undefined;
  eventsLeft: number;
  /** Where the engine first went another way than the model had it go. */
  strayedAt: StepNode | undefined;

  /** `steps` are those that the run should come to, and `events` how many may be played in all. */
  constructor(runs: Runs, compiled: CompiledFlow, guarantee: Guarantee, steps: StepNode[], events: number) {
    this.runs = runs;
    this.compiled = compiled;
    this.guarantee = guarantee;
    this.steps = steps;
    this.eventsLeft = events;
  }

  get found(): { witness: Script; reason: string } | undefined {
    return this.best && { witness: this.best.witness, reason: this.best.reason };
  }

  /** It may run out of budget, and what it has found by then stands. */
  look(goal: Formula): void {
    for (const allowed of DEGREES) {
      this.aimAt(goal, allowed);
      if (allowed !== PLAIN && (!this.best || (allowed === ODD && !this.isDone)))
        this.tryAll(new Planner(this.runs, goal, this.steps, allowed).guessed());
      if (this.isDone) return;
    }
    if (!this.best) this.tryOtherTimes(goal);
    for (const id of this.best?.failed ?? []) this.doWithout(id, goal);
    this.spareCalls();
  }

  private get isDone(): boolean {
    return this.eventsLeft < 0 || (this.best !== undefined && this.best.trouble === 0);
  }

  /** The model knows nothing of the clock. The time that serves is kept for the rest of the search. */
  private tryOtherTimes(goal: Formula): void {
    for (const time of startTimesFor(this.runs.tree.shapes)) {
      this.startTime = Date.parse(time);
      for (const allowed of DEGREES) this.aimAt(goal, allowed);
      if (this.best) return;
    }
    this.startTime = undefined;
  }

  /** A step that fails for a blank may keep the run from the goal, so the goal is narrowed to give it its values. */
  private aimAt(goal: Formula, allowed: Oddness): void {
    const { logic, search } = this.runs.root;
    let narrowed = goal;
    for (let before: Formula | undefined; narrowed !== before && !this.isDone; ) {
      before = narrowed;
      const failed = this.tryAll(new Planner(this.runs, narrowed, this.steps, allowed).aimed());
      for (const visit of failed.flatMap((node) => this.runs.visitOf(node) ?? [])) {
        const blank = logic.and(visit.reach, logic.any(visit.fills.map((fill) => fill.blank)));
        if (search.isPossible(logic.without(narrowed, blank), allowed)) narrowed = logic.without(narrowed, blank);
      }
    }
  }

  /** Looks for a run in which only the others of the best run's failures happen. */
  private doWithout(id: string, goal: Formula): void {
    const { tree, logic } = this.runs;
    const kept = new Set(this.best?.failed.filter((other) => other !== id).map((other) => nodeAt(tree, other)));
    if (kept.size === 0) return;
    this.aimAt(
      logic.assumingFalse(goal, ({ oddness, owner }) => oddness === FAILING && !kept.has(owner)),
      FAILING,
    );
  }

  /** Answers each call that failed in turn, and keeps the answer if the guarantee is still broken. */
  private spareCalls(): void {
    const spared = new Set<string>();
    for (const id of this.best?.failedCalls ?? []) {
      const { best } = this;
      if (!best || this.isDone) return;
      this.attempt(best.plan, spared.add(id));
      if (this.best === best) spared.delete(id);
    }
  }

  /** Gives the steps that failed. */
  private tryAll(plans: Iterable<Plan>): StepNode[] {
    const failed = new Set<string>();
    for (const plan of plans) {
      for (const id of this.attempt(plan)?.failed ?? []) failed.add(id);
      if (this.isDone) break;
    }
    return [...failed].flatMap((id) => nodeAt(this.runs.tree, id) ?? []);
  }

  private attempt(plan: Plan, spared?: Set<string>): Trial | undefined {
    try {
      const steered = this.counted(plan, play(this.compiled, this.playerOf(plan, spared)));
      if (this.best && steered.trouble >= this.best.trouble) return steered;
      if (!this.reasonIn(steered)) {
        this.strayedAt ??= this.strayIn(steered);
        return steered;
      }
      // A script can't tell everything apart, such as what two prompts extract from one message.
      const witness = scriptFromRun(steered.events);
      const scripted = this.counted(plan, runScript(this.compiled, witness));
      const reason = this.reasonIn(scripted);
      if (reason && scripted.trouble <= steered.trouble) this.best = { ...steered, witness, reason };
      return steered;
    } catch (error) {
      if (error instanceof CannotRunError) return undefined;
      throw error;
    }
  }

  private playerOf(plan: Plan, spared = new Set<string>()): Player {
    const { root, logic } = this.runs;
    const steering = new Steering(this.compiled, root, plan);
    const plainly = (call: Call) =>
      answerFor(call, root, new Solution(logic, undefined), { asked: 1, heard: false, resting: true });
    return {
      start: { ...steering.start, ...(this.startTime !== undefined && { at: this.startTime }) },
      message: (index, events) => steering.message(index, events),
      answer(call, events) {
        const scripted = steering.answer(call, events);
        return spared.has(call.id) ? { ...scripted, answer: plainly(call) } : scripted;
      },
    };
  }

  private reasonIn({ events }: Trial): string | undefined {
    return breachesIn(this.compiled, events, [this.guarantee])[0]?.reason;
  }

  private counted(plan: Plan, events: RunEvent[]): Trial {
    this.eventsLeft -= events.length;
    const failedCalls = exchangesOf(events)
      .filter(({ answer }) => ('answers' in answer ? answer.answers : [answer]).some((each) => 'error' in each))
      .map(({ call }) => call);
    const failures = eventsOf(events, 'step-finished').filter(({ status }) => status === 'failed');
    const executions = new Set(failures.map(({ execution }) => execution));
    const hidden = failedCalls.filter(({ execution }) => !executions.has(execution));
    return {
      plan,
      events,
      failed: [...new Set(failures.map(({ step }) => withoutItems(step)))],
      failedCalls: failedCalls.map(({ id }) => id),
      trouble: failures.length + HIDDEN_FAILURE * hidden.length,
    };
  }

  private strayIn({ plan, events }: Trial): StepNode | undefined {
    const { root } = this.runs;
    const taken = new Set(pathOf(events).taken.map(withoutItems));
    const [link] =
      [...root.taken].find(
        ([{ connection }, when]) => connection && plan.first.holds(when) && !taken.has(connection.id),
      ) ?? [];
    return link?.from;
  }
}
