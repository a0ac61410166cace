import { flowToolOf, startOfFlowTool } from '@signalbox/graph';
import { CallProblem } from '@signalbox/providers/problem';
import type { Tool } from '@signalbox/providers/tools/tool';
import { entryOf, type ToolSource } from '../tools/tool-source.ts';
import type { FlowToolDeps } from './deps.ts';
import type { FlowTool } from './published-tools.ts';
import { STORED_FILE, schemaOfFields, schemaOfOutputs } from './schemas.ts';

const FILE = {
  type: 'object',
  format: 'file',
  properties: { id: { type: 'string', description: "The file's id, which begins with file_" } },
  required: ['id'],
};

/** Describes published flows to agents and to the editor. A worker starts their runs itself: see `runtime/flow-calls`. */
export function flowToolSource({ flows, published }: FlowToolDeps): ToolSource {
  return {
    async find(name, _network, flowId) {
      const { slug, trigger } = flowToolOf(name) ?? {};
      if (slug === undefined) return undefined;
      const version = await flows.usable(slug, flowId);
      if (!version)
        throw new CallProblem(`The flow "${slug}" is not published, so it can't be used as a tool.`, '/flows');
      const entry = startOfFlowTool(version.document, trigger);
      if ('fault' in entry) throw new CallProblem(entry.fault);
      const tool = published.of(version).find(({ servedAs }) => trigger === undefined || servedAs === trigger);
      const call = () =>
        Promise.reject(new CallProblem('A flow is called as a tool only by a run. Try it in a preview.'));
      return tool && { ...describe(name, tool), call };
    },
    async list() {
      return (await published.all()).flatMap((tool) => {
        const { agentName, flowId: id, servedAs } = tool;
        return agentName ? { ...entryOf(describe(agentName, tool), 'ready'), flow: { id, servedAs } } : [];
      });
    },
  };
}

function describe(name: string, { title, description, inputs, outputs }: FlowTool): Omit<Tool, 'call'> {
  return {
    ...{ name, title, description },
    inputSchema: schemaOfFields(inputs, FILE),
    outputSchema: outputs && schemaOfOutputs(outputs, STORED_FILE),
    isSafeToRepeat: () => false,
  };
}
