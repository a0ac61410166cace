import { type PublicChat, publicChatSchema, setPublicChatSchema } from '@signalbox/contracts/chat';
import { CannotRunError, startOf } from '@signalbox/engine';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { PublicChat as StoredChat } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { chatStartOf } from './conversation.ts';
import type { ChatDeps } from './deps.ts';
import { usedToday } from './public-limit.ts';

/** Not the flow's name, which is one of its insides. */
const DEFAULT_TITLE = 'Chat';
/** The column's default. */
const DEFAULT_DAILY_LIMIT = 2000;

export function publicChatSettingRoutes(app: App, deps: ChatDeps): void {
  const { db, access } = deps;
  const schema = { params, response: { 200: publicChatSchema } };
  const find = async (id: string): Promise<{ name: string; publicChat: StoredChat | null }> =>
    (await db.flow.findUnique({ where: { id }, select: { name: true, publicChat: true } })) ?? notFound('flow');

  app.get('/api/flows/:id/public-chat', { config: { access: 'tester' }, schema }, async (request) =>
    present((await find(request.params.id)).publicChat),
  );

  app.put(
    '/api/flows/:id/public-chat',
    { config: { access: 'admin' }, schema: { ...schema, body: setPublicChatSchema } },
    async (request) => {
      const flowId = request.params.id;
      const { enabled, title: typed, dailyLimit } = request.body;
      const { name, publicChat } = await find(flowId);
      if (enabled) await checkVisitorsCanStart(deps, flowId);
      const title = storable(typed ?? publicChat?.title ?? '').trim() || DEFAULT_TITLE;
      const changed = await db.$transaction(async (tx) => {
        if (enabled !== (publicChat?.enabled ?? false)) {
          const action = enabled ? 'public-chat.opened' : 'public-chat.closed';
          await recordAudit(tx, { actor: personOf(request), action, subject: name, subjectId: flowId });
        }
        if (dailyLimit && dailyLimit !== present(publicChat).dailyLimit) {
          const entry = { actor: personOf(request), subject: name, subjectId: flowId, details: { dailyLimit } };
          await recordAudit(tx, { ...entry, action: 'public-chat.limit-changed' });
        }
        const create = { flowId, enabled, title, dailyLimit, token: newToken().token };
        return tx.publicChat.upsert({ where: { flowId }, create, update: { enabled, title, dailyLimit } });
      });
      if (!enabled) access.changed();
      return present(changed);
    },
  );
}

function present(chat: StoredChat | null): PublicChat {
  const { enabled = false, title = DEFAULT_TITLE, token = null, dailyLimit = DEFAULT_DAILY_LIMIT } = chat ?? {};
  return { enabled, title, token: enabled ? token : null, dailyLimit, usedToday: chat ? usedToday(chat) : 0 };
}

/** A visitor is never told why a chat can't start, so the admin is told now. */
async function checkVisitorsCanStart({ flows, programs }: ChatDeps, flowId: string): Promise<void> {
  const published = await flows.published({ id: flowId });
  if (!published) return;
  const { compiled } = await programs.of(published.document);
  try {
    startOf(compiled, { trigger: chatStartOf(published.document) });
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    throw new ApiError(422, `Visitors give no input and name no trigger, so they could not start. ${error.message}`);
  }
}
