import type { JsonObject } from '@signalbox/conditions';
import type { CatalogueTool, ToolState } from '@signalbox/contracts/tools';
import type { Network } from '@signalbox/providers/network/connections';
import type { Tool } from '@signalbox/providers/tools/tool';

/** Tools whose names aren't known in advance, as those of MCP servers aren't. */
export interface ToolSource {
  find(name: string, network: Network, flowId?: string): Promise<Tool | undefined>;
  /** `outcomes` says, by tool, whether its latest call failed. */
  list(outcomes: Map<string, boolean>): Promise<CatalogueTool[]>;
}

/** An account or a server, with why its latest check failed. */
export interface Checked {
  problem: string | null;
}

/** A tool that every installation has. */
export interface BuiltIn {
  tool: Tool;
  /** For one that needs an account, and is not set up while this gives none. */
  account?(): Promise<Checked | undefined>;
  /** By argument, the names that the form offers for it. */
  choices?(): Promise<Record<string, string[]>>;
  /** Whether an agent is told of them too. It costs a look-up for each call. */
  modelsSeeChoices?: boolean;
}

export async function toolOfBuiltIn({ tool, choices, modelsSeeChoices }: BuiltIn): Promise<Tool> {
  const offered = modelsSeeChoices && Object.entries((await choices?.()) ?? {}).filter(([, names]) => names.length > 0);
  return offered ? { ...tool, inputSchema: withChoices(tool.inputSchema, Object.fromEntries(offered)) } : tool;
}

export async function entryOfBuiltIn(
  { tool, account, choices }: BuiltIn,
  outcomes: Map<string, boolean>,
): Promise<CatalogueTool> {
  const state = account ? stateOf(await account(), outcomes.get(tool.name)) : 'ready';
  return { ...entryOf(tool, state), inputSchema: withChoices(tool.inputSchema, (await choices?.()) ?? {}) };
}

export function entryOf(tool: Omit<Tool, 'call'>, state: ToolState): CatalogueTool {
  const { name, title, description, inputSchema, outputSchema } = tool;
  return { name, title, description, inputSchema, outputSchema, state, safeToRepeat: tool.isSafeToRepeat({}) };
}

export function stateOf(setting: Checked | undefined, callFailed?: boolean): ToolState {
  if (!setting) return 'not-set-up';
  return (callFailed ?? setting.problem !== null) ? 'failing' : 'ready';
}

function withChoices(schema: JsonObject, choices: Record<string, string[]>): JsonObject {
  const properties = { ...(schema.properties as Record<string, JsonObject>) };
  for (const [argument, names] of Object.entries(choices))
    properties[argument] = { ...properties[argument], enum: names };
  return { ...schema, properties };
}
