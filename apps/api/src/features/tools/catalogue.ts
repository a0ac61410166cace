import type { JsonObject } from '@signalbox/conditions';
import type { Catalogue, CatalogueTool, ToolState } from '@signalbox/contracts/tools';
import type { Tool } from '@signalbox/providers/tools/tool';
import type { ToolDeps } from './deps.ts';
import { describeMcpTool } from './mcp-tools.ts';
import { readOutcomes } from './outcomes.ts';
import { savedWhatsApp } from './whatsapp-account.ts';

/** Every tool that a flow can name, with nothing of how it is reached. */
export async function readCatalogue({ db, toolbox }: ToolDeps): Promise<Catalogue> {
  const [servers, credentials, account, outcomes] = await Promise.all([
    db.mcpServer.findMany({ include: { tools: { orderBy: { name: 'asc' } } }, orderBy: { slug: 'asc' } }),
    db.credential.findMany({ select: { name: true }, orderBy: { name: 'asc' } }),
    savedWhatsApp.read(db),
    readOutcomes(db),
  ]);
  const { http, whatsapp, ...withNoSetUp } = toolbox.builtIn({ allowedHosts: [] });
  const names = credentials.map(({ name }) => name);
  return {
    tools: [
      { ...entryOf(http, 'ready'), inputSchema: withCredentials(http.inputSchema, names) },
      entryOf(whatsapp, stateOf(account, outcomes.get(whatsapp.name))),
      ...Object.values(withNoSetUp).map((tool) => entryOf(tool, 'ready')),
      ...servers.flatMap((server) =>
        server.tools.map((row) => ({
          ...entryOf(describeMcpTool(row), stateOf(server, outcomes.get(`${server.slug}.${row.name}`))),
          server: { slug: server.slug, name: server.name, tool: row.name },
        })),
      ),
    ],
    servers: servers.map((server) => ({ slug: server.slug, name: server.name, state: stateOf(server) })),
  };
}

function entryOf(
  { isSafeToRepeat, name, title, description, inputSchema }: Omit<Tool, 'call'>,
  state: ToolState,
): CatalogueTool {
  return { name, title, description, inputSchema, state, safeToRepeat: isSafeToRepeat({}) };
}

function stateOf(setting: { problem: string | null } | undefined, callFailed?: boolean): ToolState {
  if (!setting) return 'not-set-up';
  return (callFailed ?? setting.problem !== null) ? 'failing' : 'ready';
}

function withCredentials(schema: JsonObject, names: string[]): JsonObject {
  const properties = schema.properties as Record<string, JsonObject>;
  return { ...schema, properties: { ...properties, auth: { ...properties.auth, enum: names } } };
}
