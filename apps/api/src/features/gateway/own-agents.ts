import { type GatewaySettings, gatewaySettingsSchema } from '@signalbox/contracts/gateway';
import type { ToolCall } from '@signalbox/engine';
import { KNOWLEDGE_TOOL } from '@signalbox/providers/answer';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import type { App } from '../../platform/http/app.ts';
import type { GovernedTool } from '../../runtime/requests/requests.ts';
import { splitToolName } from '../tools/mcp-tools.ts';
import type { GatewayDeps } from './deps.ts';

const savedSettings = new StoredSetting<GatewaySettings>('gateway');

async function readSettings(db: Db): Promise<GatewaySettings> {
  return (await savedSettings.read(db)) ?? { governOwnAgents: false };
}

/** An MCP tool gets the name that it has at the gateway, so one rule covers both. Searching knowledge calls nothing outside. */
export async function governedTool(db: Db, { tool }: ToolCall): Promise<GovernedTool | undefined> {
  if (tool === KNOWLEDGE_TOOL || !(await readSettings(db)).governOwnAgents) return undefined;
  const { serverSlug = '', name = tool } = splitToolName(tool) ?? {};
  return { server: serverSlug, tool: name };
}

export function ownAgentRoutes(app: App, { db }: GatewayDeps): void {
  const config = { access: 'admin' } as const;
  const response = { 200: gatewaySettingsSchema };

  app.get('/api/gateway/settings', { config, schema: { response } }, () => readSettings(db));

  app.put('/api/gateway/settings', { config, schema: { body: gatewaySettingsSchema, response } }, async (request) => {
    await db.$transaction(async (tx) => {
      await savedSettings.write(tx, request.body);
      await recordAudit(tx, {
        actor: personOf(request),
        action: 'gateway.changed',
        subject: 'Gateway',
        details: request.body,
      });
    });
    return request.body;
  });
}
