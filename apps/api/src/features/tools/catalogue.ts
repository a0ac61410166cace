import type { Catalogue } from '@signalbox/contracts/tools';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import type { ToolDeps } from './deps.ts';
import { describeMcpTool } from './mcp-tools.ts';
import { readOutcomes } from './outcomes.ts';
import { entryOf, entryOfBuiltIn, stateOf } from './tool-source.ts';

/** Every tool that a flow can name, with nothing of how it is reached. */
export async function readCatalogue({ db, toolbox }: ToolDeps, caller: Caller): Promise<Catalogue> {
  const [servers, outcomes, hidden] = await Promise.all([
    db.mcpServer.findMany({ include: { tools: { orderBy: { name: 'asc' } } }, orderBy: { slug: 'asc' } }),
    readOutcomes(db),
    hiddenFlowIds(db, caller),
  ]);
  const [builtIn, ofSources] = await Promise.all([
    Promise.all(toolbox.builtIn({ allowedHosts: [] }).map((one) => entryOfBuiltIn(one, outcomes))),
    Promise.all(toolbox.sources.map((source) => source.list(outcomes))),
  ]);
  return {
    tools: [
      ...builtIn,
      ...servers.flatMap((server) =>
        server.tools.map((row) => ({
          ...entryOf(describeMcpTool(row), stateOf(server, outcomes.get(`${server.slug}.${row.name}`))),
          server: { slug: server.slug, name: server.name, tool: row.name },
        })),
      ),
      ...ofSources.flat().filter(({ flow }) => !flow || !hidden.includes(flow.id)),
    ],
    servers: servers.map((server) => ({ slug: server.slug, name: server.name, state: stateOf(server) })),
  };
}
