import { type Link, stepName } from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { Execution } from '../machine/execution.ts';

/** The step at the end of a link, as a model that may send work there is told of it. */
export function describeTarget(execution: Execution, link: Link): { name: string; about: string } {
  return describeTargetIn(execution.frame.compiled, link);
}

export function describeTargetIn(compiled: CompiledFlow, { to: { step } }: Link): { name: string; about: string } {
  const agent = compiled.agentOf(step);
  const about = [agent?.role, agent?.goal].filter(Boolean).join('. ');
  return { name: step.name?.trim() || agent?.name || stepName(step), about };
}
