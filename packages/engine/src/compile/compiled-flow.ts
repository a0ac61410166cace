import {
  type CompiledCheck,
  type CompiledFormula,
  compileCheck,
  compileFormula,
  compileTemplate,
  isValueCheck,
  type Template,
  type ValueCheck,
} from '@signalbox/conditions';
import {
  type Agent,
  agentIdOf,
  conditionsOf,
  DEFAULT_SETTINGS,
  definitionOf,
  type Flow,
  FlowShape,
  flowCalledBy,
  hasOutputs,
  itemKeyNames,
  RUN_LIMITS,
  type Step,
  templatesOf,
  writesOf,
} from '@signalbox/graph';
import { CannotRunError } from './cannot-run.ts';
import { Waits } from './waits.ts';

export type FindFlow = (name: string) => Flow | undefined;

/** All that can be worked out before the first step. It never changes, so any number of runs may share it. */
export class CompiledFlow {
  readonly flow: Flow;
  readonly hasOutputs: boolean;
  readonly searches: boolean;
  readonly limits: Record<'maxLoopSteps' | 'contextBudget' | 'maxToolCalls', number>;
  /** Each scratchpad key that some step writes, numbered from 0. */
  readonly keys = new Map<string, number>();
  /** By the name that a `flow` step uses. A name that was not found is absent, and fails its step. */
  readonly called: ReadonlyMap<string, CompiledFlow>;
  private readonly agents: Map<string, Agent>;
  private readonly checks = new Map<ValueCheck, CompiledCheck>();
  private readonly templates = new Map<string, Template>();
  private readonly formulas = new Map<string, CompiledFormula>();
  private readonly waitsByStart = new Map<string, Waits>();
  private readonly compileTemplate = (text: string): Template => compileTemplate(text, this.keys);

  constructor(flow: Flow, called: ReadonlyMap<string, CompiledFlow>) {
    this.flow = flow;
    this.called = called;
    this.hasOutputs = hasOutputs(flow);
    this.searches = flow.steps.some((step) => definitionOf(step).searches);
    this.limits = {
      maxLoopSteps: Math.min(flow.settings?.maxLoopSteps ?? DEFAULT_SETTINGS.maxLoopSteps, RUN_LIMITS.loopCap),
      contextBudget: flow.settings?.contextBudget ?? DEFAULT_SETTINGS.contextBudget,
      maxToolCalls: flow.settings?.maxToolCalls ?? DEFAULT_SETTINGS.maxToolCalls,
    };
    this.agents = new Map(flow.agents?.map((agent) => [agent.id, agent]));
    for (const step of flow.steps) {
      const keys = [...writesOf(step).map(({ key }) => key), ...itemKeyNames(step)];
      for (const key of keys) if (!this.keys.has(key)) this.keys.set(key, this.keys.size);
    }
    for (const step of flow.steps) for (const { text } of templatesOf(step)) this.template(text);
    for (const { condition } of [...flow.steps, ...(flow.connections ?? [])].flatMap(conditionsOf)) {
      if (condition && isValueCheck(condition)) this.check(condition);
    }
  }

  agentOf(step: Step): Agent | undefined {
    return this.agents.get(agentIdOf(step) ?? '');
  }

  check(check: ValueCheck): CompiledCheck {
    return remembered(this.checks, check, compileCheck);
  }

  template(text: string): Template {
    return remembered(this.templates, text, this.compileTemplate);
  }

  formula(source: string): CompiledFormula {
    return remembered(this.formulas, source, compileFormula);
  }

  /** Which connections loop back, and so who waits for whom, depends on where the run starts. */
  waitsFrom(startId: string): Waits {
    return remembered(this.waitsByStart, startId, () => new Waits(new FlowShape(this.flow, startId)));
  }
}

/** Compiles a flow and all that it calls. Flows that call each other in a circle are refused. */
export function compileFlow(flow: Flow, findFlow: FindFlow = () => undefined): CompiledFlow {
  const compiled = new Map<string, CompiledFlow>();
  const compile = (caller: Flow, callers: string[]): CompiledFlow => {
    const called = new Map<string, CompiledFlow>();
    for (const name of calledFlowNames(caller)) {
      if (callers.includes(name)) {
        const circle = [...callers.slice(callers.indexOf(name)), name].map((each) => `"${each}"`).join(' calls ');
        throw new CannotRunError(`These flows call each other in a circle: ${circle}.`);
      }
      const found = compiled.get(name)?.flow ?? findFlow(name);
      if (found)
        called.set(
          name,
          remembered(compiled, name, () => compile(found, [...callers, name])),
        );
    }
    return new CompiledFlow(caller, called);
  };
  return compile(flow, []);
}

/** The names of the flows that this one calls itself. */
export function calledFlowNames(flow: Flow): string[] {
  return [...new Set(flow.steps.flatMap((step) => flowCalledBy(step) ?? []))];
}

function remembered<Key, Made>(memory: Map<Key, Made>, key: Key, make: (key: Key) => Made): Made {
  let made = memory.get(key);
  if (made === undefined) {
    made = make(key);
    memory.set(key, made);
  }
  return made;
}
