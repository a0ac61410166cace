import { type PublicChat, publicChatSchema, setPublicChatSchema } from '@signalbox/contracts/chat';
import { CannotRunError, startOf } from '@signalbox/engine';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { chatStartOf } from './conversation.ts';
import type { ChatDeps } from './deps.ts';

/** Not the flow's name, which is one of its insides. */
const DEFAULT_TITLE = 'Chat';

export function publicChatSettingRoutes(app: App, deps: ChatDeps): void {
  const { db, access } = deps;
  const schema = { params, response: { 200: publicChatSchema } };
  const find = async (id: string): Promise<{ name: string; publicChat: PublicChat | null }> =>
    (await db.flow.findUnique({ where: { id }, select: { name: true, publicChat: true } })) ?? notFound('flow');

  app.get('/api/flows/:id/public-chat', { config: { access: 'tester' }, schema }, async (request) =>
    present((await find(request.params.id)).publicChat),
  );

  app.put(
    '/api/flows/:id/public-chat',
    { config: { access: 'admin' }, schema: { ...schema, body: setPublicChatSchema } },
    async (request) => {
      const flowId = request.params.id;
      const { enabled, title: typed } = request.body;
      const { name, publicChat } = await find(flowId);
      if (enabled) await checkVisitorsCanStart(deps, flowId);
      const title = storable(typed ?? publicChat?.title ?? '').trim() || DEFAULT_TITLE;
      const changed = await db.$transaction(async (tx) => {
        if (enabled !== (publicChat?.enabled ?? false)) {
          const action = enabled ? 'public-chat.opened' : 'public-chat.closed';
          await recordAudit(tx, { actor: personOf(request), action, subject: name, subjectId: flowId });
        }
        const create = { flowId, enabled, title, token: newToken().token };
        return tx.publicChat.upsert({ where: { flowId }, create, update: { enabled, title } });
      });
      if (!enabled) access.changed();
      return present(changed);
    },
  );
}

function present(chat: PublicChat | null): PublicChat {
  const { enabled = false, title = DEFAULT_TITLE, token = null } = chat ?? {};
  return { enabled, title, token: enabled ? token : null };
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
