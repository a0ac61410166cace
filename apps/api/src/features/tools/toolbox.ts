import type { Network } from '@signalbox/providers/network/connections';
import { CallProblem, TOOLS_PAGE } from '@signalbox/providers/problem';
import type { Credential } from '@signalbox/providers/tools/credential';
import { httpTool } from '@signalbox/providers/tools/http';
import { callMcpTool } from '@signalbox/providers/tools/mcp';
import { valueOfMcpResult } from '@signalbox/providers/tools/mcp-result';
import type { McpServer } from '@signalbox/providers/tools/mcp-session';
import { readFileTool } from '@signalbox/providers/tools/read-file';
import type { Tool } from '@signalbox/providers/tools/tool';
import { whatsAppTool } from '@signalbox/providers/tools/whatsapp';
import { writeFileTool } from '@signalbox/providers/tools/write-file';
import { z } from 'zod';
import type { McpServer as ServerRow } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import type { Platform } from '../../platform/platform.ts';
import { unseal } from '../../platform/secrets/unseal.ts';
import { parseSettings, switchSetting } from '../../platform/settings/parse-settings.ts';
import { accountTools } from './account-tools.ts';
import { allowedHostsReader } from './allowed-hosts.ts';
import { describeMcpTool, splitToolName } from './mcp-tools.ts';
import { AccessTokens } from './oauth/access-tokens.ts';
import { noteOutcome, withOutcomes } from './outcomes.ts';
import { isOwnRoute } from './own-routes.ts';
import { type BuiltIn, type ToolSource, toolOfBuiltIn } from './tool-source.ts';
import { findWhatsAppAccount, savedWhatsApp } from './whatsapp-account.ts';
import { notingSent } from './whatsapp-sent.ts';

type ToolboxDeps = Pick<Platform, 'db' | 'env' | 'log' | 'pubsub' | 'secrets' | 'publicUrl'>;

const settingsSchema = z.object({ SIGNALBOX_ALLOW_STDIO: switchSetting.default(false) });

export const STDIO_REFUSED =
  'Starting a command as an MCP server is turned off. Whoever runs Signalbox can set SIGNALBOX_ALLOW_STDIO=true.';

/** The installation's tools, ready to call. An admin's change holds from the next call. */
export class Toolbox {
  readonly stdioAllowed: boolean;
  readonly tokens: AccessTokens;
  /** Asked in order, after the built-in tools and those of MCP servers. A feature adds its own as it is made. */
  readonly sources: ToolSource[] = [];
  readonly #deps: ToolboxDeps;
  readonly #allowedHosts: () => Promise<string[]>;

  constructor(deps: ToolboxDeps) {
    this.#deps = deps;
    this.#allowedHosts = allowedHostsReader(deps);
    this.tokens = new AccessTokens({ db: deps.db, secrets: deps.secrets, network: () => this.network() });
    this.stdioAllowed = parseSettings(settingsSchema, deps.env).SIGNALBOX_ALLOW_STDIO;
  }

  async network(): Promise<Network> {
    return { allowedHosts: await this.#allowedHosts() };
  }

  builtIn(network: Network): BuiltIn[] {
    const { db } = this.#deps;
    return [
      {
        tool: httpTool({
          network,
          findCredential: (name) => this.#findCredential(name),
          isOwnRoute: (url) => isOwnRoute(this.#deps.db, url),
        }),
        async choices() {
          const credentials = await db.credential.findMany({ select: { name: true }, orderBy: { name: 'asc' } });
          return { auth: credentials.map(({ name }) => name) };
        },
      },
      {
        tool: withOutcomes(
          this.#deps,
          notingSent(this.#deps, whatsAppTool({ network, findAccount: () => findWhatsAppAccount(this.#deps) })),
        ),
        account: () => savedWhatsApp.read(db),
      },
      ...accountTools(this.#deps, network),
      { tool: readFileTool },
      { tool: writeFileTool },
    ];
  }

  async find(name: string, flowId?: string): Promise<Tool | undefined> {
    const network = await this.network();
    const builtIn = this.builtIn(network).find((one) => one.tool.name === name);
    if (builtIn) return toolOfBuiltIn(builtIn);
    let tool = await this.#findMcpTool(name, network);
    for (const source of this.sources) tool ??= await source.find(storable(name), network, flowId);
    return tool;
  }

  async #findMcpTool(name: string, network: Network): Promise<Tool | undefined> {
    const serverSlug_name = splitToolName(storable(name));
    if (!serverSlug_name) return undefined;
    const row = await this.#deps.db.mcpTool.findUnique({ where: { serverSlug_name }, include: { server: true } });
    if (!row) return undefined;
    const tool = describeMcpTool(row);
    return withOutcomes(this.#deps, {
      ...tool,
      call: async (args, context) => {
        const call = { name: row.name, arguments: args };
        const { inputSchema } = tool;
        return valueOfMcpResult(
          await callMcpTool(await this.open(row.server), network, call, { ...context, inputSchema }),
          context.files,
        );
      },
    });
  }

  /** For a call that was made with `open`, and not with a tool from `find`. */
  noteOutcome(tool: string, failed: boolean): Promise<void> {
    return noteOutcome(this.#deps, tool, failed);
  }

  /** A stored MCP server with its secrets in the clear. */
  async open({ slug, name, address, sealedSecrets, timeoutSeconds }: ServerRow): Promise<McpServer> {
    const secrets = sealedSecrets ? JSON.parse(unseal(this.#deps.secrets, sealedSecrets, TOOLS_PAGE)) : {};
    const server: McpServer = { name, address: JSON.parse(address), secrets, timeoutSeconds };
    if (server.address.transport === 'stdio' && !this.stdioAllowed) throw new CallProblem(STDIO_REFUSED, TOOLS_PAGE);
    if (server.address.transport === 'stdio') return server;
    // By its target too, so that a token for an address that has just been saved can't go to the one before.
    const oauth = await this.#deps.db.oAuthConnection.findFirst({
      where: { serverSlug: slug, target: server.address.url },
    });
    return oauth ? { ...server, token: this.tokens.sourceOf(oauth.id, name) } : server;
  }

  async #findCredential(name: string): Promise<Credential | undefined> {
    const { db, secrets } = this.#deps;
    const row = await db.credential.findUnique({ where: { name: storable(name) } });
    if (!row) return undefined;
    const { kind, host, label, sealedSecret } = row;
    if (kind !== 'oauth') return { kind, host, label, secret: unseal(secrets, sealedSecret ?? '', TOOLS_PAGE) };
    const oauth = await db.oAuthConnection.findUnique({ where: { credentialName: row.name } });
    if (!oauth) return undefined;
    return { kind, host: oauth.target, token: this.tokens.sourceOf(oauth.id, `The credential "${row.name}"`) };
  }
}
