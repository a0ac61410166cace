import { agentIdOf, definitionOf, type Flow, flowToolOf, isPolicy, type Step, triggersOfKind } from '@signalbox/graph';
import { type Problem, problemOf } from './problem.ts';
import { named } from './words.ts';

/** A published flow among an installation's tools. */
export interface KnownFlowTool {
  name: string;
  title?: string;
  flow?: { id: string; servedAs?: string };
}

/** The problems with the flows that this one's agents are given, and with the names that it serves itself under. */
export function flowToolChecker(tools: KnownFlowTool[], flowId: string | undefined): (flow: Flow) => Problem[] {
  const names = new Set(tools.map(({ name }) => name));
  const takenBy = new Map(
    tools.flatMap(({ flow, title }) => (flow?.servedAs && flow.id !== flowId ? [[flow.servedAs, title] as const] : [])),
  );

  const whyUnusable = (flow: Flow, tool: string): string | undefined => {
    if (isPolicy(flow)) return "A policy can't use a flow as a tool. Call it with a Delegate step.";
    // A flow's first tool trigger is listed under the flow's own name, and may be named too.
    const { slug, trigger } = flowToolOf(tool) ?? {};
    const isFirst = tools.some((it) => it.name === `flow:${slug}` && it.flow?.servedAs === trigger);
    if (names.has(tool) || isFirst) return undefined;
    return "That flow is not published, or is a conversation or a policy, which can't be tools.";
  };

  return (flow) => [
    ...flow.steps.flatMap((step) =>
      flowToolsAt(flow, step).flatMap((tool) => {
        const why = whyUnusable(flow, tool);
        const message = `The agent of ${named(step)} can't use the tool ${tool} in a real run. ${why}`;
        return why ? problemOf('unknown-tool', { at: step.id, message }) : [];
      }),
    ),
    ...triggersOfKind(flow, 'tool').flatMap(({ id }) => {
      const message = `The published flow "${takenBy.get(id)}" is already the tool "${id}", so this flow can't be published. Give one of them another tool name.`;
      return takenBy.has(id) ? problemOf('bad-tool-name', { at: id, message }) : [];
    }),
  ];
}

function flowToolsAt({ agents }: Flow, step: Step): string[] {
  const id = agentIdOf(step);
  if (id === undefined) return [];
  const own = agents?.find((agent) => agent.id === id)?.tools ?? [];
  return [...new Set([...own, ...(definitionOf(step).tools?.(step) ?? [])])].filter(flowToolOf);
}
