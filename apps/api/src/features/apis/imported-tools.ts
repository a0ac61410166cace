import type { Network } from '@signalbox/providers/network/connections';
import type { Operation } from '@signalbox/providers/openapi/operation';
import { operationTool } from '@signalbox/providers/openapi/operation-tool';
import type { Tool } from '@signalbox/providers/tools/tool';
import type { ImportedApi, ImportedOperation } from '../../platform/database/generated/client.ts';
import type { ToolDeps } from '../tools/deps.ts';
import { splitToolName } from '../tools/mcp-tools.ts';
import { withOutcomes } from '../tools/outcomes.ts';
import { entryOf, stateOf, type ToolSource } from '../tools/tool-source.ts';

/** The operations of imported APIs, named `<slug>.<operation>` as an MCP server's tools are. */
export function importedTools(deps: ToolDeps): ToolSource {
  const { db, toolbox } = deps;
  const httpFor = (network: Network): Tool =>
    toolbox.builtIn(network).find(({ tool }) => tool.name === 'http')?.tool as Tool;
  const toolOf = (api: ImportedApi, { definition, safeToRepeat }: ImportedOperation, http: Tool): Tool =>
    operationTool(JSON.parse(definition) as Operation, { ...api, safeToRepeat }, http);
  return {
    async find(wanted, network) {
      const { serverSlug: apiSlug, name = '' } = splitToolName(wanted) ?? {};
      if (apiSlug === undefined) return undefined;
      const row = await db.importedOperation.findUnique({
        where: { apiSlug_name: { apiSlug, name } },
        include: { api: true },
      });
      return row ? withOutcomes(deps, toolOf(row.api, row, httpFor(network))) : undefined;
    },

    async list(outcomes) {
      const apis = await db.importedApi.findMany({
        include: { operations: { orderBy: { name: 'asc' } } },
        orderBy: { slug: 'asc' },
      });
      if (apis.length === 0) return [];
      const credentials = new Set((await db.credential.findMany({ select: { name: true } })).map(({ name }) => name));
      const http = httpFor({ allowedHosts: [] });
      return apis.flatMap((api) =>
        api.operations.map((row) => {
          const tool = toolOf(api, row, http);
          const isSetUp = api.credential === null || credentials.has(api.credential);
          return {
            ...entryOf(tool, stateOf(isSetUp ? { problem: null } : undefined, outcomes.get(tool.name))),
            server: { slug: api.slug, name: api.name, tool: row.name },
          };
        }),
      );
    },
  };
}
