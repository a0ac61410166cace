import { type GatewaySettings, gatewayChangeSchema, gatewaySettingsSchema } from '@signalbox/contracts/gateway';
import { KNOWLEDGE_TOOL } from '@signalbox/graph';
import { LRUCache } from 'lru-cache';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import type { App } from '../../platform/http/app.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';
import type { Answerers } from '../../runtime/worker/deps.ts';
import { splitToolName } from '../tools/mcp-tools.ts';
import type { GatewayDeps } from './deps.ts';

const SETTINGS_CHANGED: Topic = 'gateway-changed';

/** How late a change holds in another process, should its notice be lost. */
const KEPT_MS = 2000;

const savedSettings = new StoredSetting<Partial<GatewaySettings>>('gateway');

async function readSettings(db: Transaction): Promise<GatewaySettings> {
  return { governOwnAgents: false, governActions: false, ...(await savedSettings.read(db)) };
}

/** An MCP tool gets the name that it has at the gateway, so one rule covers both. Searching knowledge calls nothing outside. */
export function governedTools({ db, pubsub }: Pick<Platform, 'db' | 'pubsub'>): Answerers['governed'] {
  // Every tool call asks, so the settings are kept.
  const kept = new LRUCache<'all', Promise<GatewaySettings>>({ max: 1, ttl: KEPT_MS });
  pubsub.subscribe(SETTINGS_CHANGED, () => kept.clear());
  const read = (): Promise<GatewaySettings> =>
    readSettings(db).catch((error) => {
      kept.clear();
      throw error;
    });
  return async ({ tool, usedBy }) => {
    if (tool === KNOWLEDGE_TOOL) return undefined;
    const settings = kept.get('all') ?? read();
    kept.set('all', settings, { noUpdateTTL: true });
    if (!(await settings)[usedBy ? 'governOwnAgents' : 'governActions']) return undefined;
    const { serverSlug = '', name = tool } = splitToolName(tool) ?? {};
    return { server: serverSlug, tool: name };
  };
}

export function ownAgentRoutes(app: App, { db, pubsub }: GatewayDeps): void {
  const config = { access: 'admin' } as const;
  const response = { 200: gatewaySettingsSchema };

  app.get('/api/gateway/settings', { config, schema: { response } }, () => readSettings(db));

  app.put('/api/gateway/settings', { config, schema: { body: gatewayChangeSchema, response } }, async (request) => {
    const saved = await db.$transaction(async (tx) => {
      // Two admins who each turn one switch must not undo each other.
      await tx.$executeRaw`select pg_advisory_xact_lock(hashtext('signalbox gateway settings'))`;
      const settings = { ...(await readSettings(tx)), ...request.body };
      await savedSettings.write(tx, settings);
      await recordAudit(tx, {
        actor: personOf(request),
        action: 'gateway.changed',
        subject: 'Gateway',
        details: request.body,
      });
      return settings;
    });
    pubsub.publish(SETTINGS_CHANGED);
    return saved;
  });
}
