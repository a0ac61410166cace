import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { converses } from '../steps/facts.ts';
import { triggerKindOf, triggersOfKind } from '../steps/triggers.ts';
import { FlowShape, usualStartsOf } from './shape.ts';

/** The tools with which an MCP client follows a run that outlasts its call. */
export const RUN_TOOLS = { get: 'get_run', cancel: 'cancel_run' } as const;

const FLOW_TOOL = /^flow:(?<slug>[^/]*)(?:\/(?<trigger>.+))?$/s;

/** How an agent's `tools` name a flow. Only its second and later tool triggers need naming. */
export function flowToolName(slug: string, trigger?: string): string {
  return trigger === undefined ? `flow:${slug}` : `flow:${slug}/${trigger}`;
}

/** Nothing for any other tool. */
export function flowToolOf(name: string): { slug: string; trigger?: string } | undefined {
  const { slug, trigger } = FLOW_TOOL.exec(name)?.groups ?? {};
  return slug === undefined ? undefined : { slug, trigger };
}

/** Why a tool trigger's id can't name a tool, if it can't. MCP allows more, but the APIs of models don't. */
export function toolNameFaultOf(id: string): string | undefined {
  if (!/^[\w-]{1,64}$/.test(id)) return "A tool's name is up to 64 plain letters, digits, hyphens and underscores.";
  return Object.values<string>(RUN_TOOLS).includes(id)
    ? `${id} is the name of one of Signalbox's own tools.`
    : undefined;
}

/** Where a flow starts when an agent calls it: at its tool trigger, or else where the Run button would start it. */
export function startOfFlowTool(flow: Flow, trigger?: string): { start: Step } | { fault: string } {
  const tools = triggersOfKind(flow, 'tool');
  const start = trigger === undefined ? (tools[0] ?? usualStartsOf(flow)[0]) : tools.find(({ id }) => id === trigger);
  const refusal = (why: string): { fault: string } => ({ fault: `The flow "${flow.name}" ${why}.` });
  if (!start) return refusal(trigger === undefined ? 'has no steps' : `has no tool trigger "${trigger}"`);
  const kind = triggerKindOf(start);
  if (kind === 'request' || kind === 'failure') return refusal(`starts at a ${kind} trigger, so it can't be a tool`);
  return leadsToConversation(flow, start)
    ? refusal("waits for a user's messages, so it can't be an agent's tool")
    : { start };
}

function leadsToConversation(flow: Flow, start: Step): boolean {
  if (!flow.steps.some(converses)) return false;
  const shape = new FlowShape(flow, start.id);
  const first = shape.node(start.id);
  return shape.nodes.some((node) => converses(node.step) && first && (node === first || shape.isUpstream(first, node)));
}
