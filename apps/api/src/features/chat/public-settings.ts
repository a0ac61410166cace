import { isDeepStrictEqual } from 'node:util';
import {
  type PublicChat,
  previewUserSchema,
  publicChatSchema,
  type SetPublicChat,
  setPublicChatSchema,
  signingSecretSchema,
} from '@signalbox/contracts/chat';
import { originOf } from '@signalbox/contracts/origins';
import { CannotRunError, startOf } from '@signalbox/engine';
import { personOf } from '../../platform/access/caller.ts';
import { type AuditEntry, recordAudit } from '../../platform/audit/audit.ts';
import type { PublicChat as StoredChat } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { readVariables } from '../../runtime/programs/variables.ts';
import { chatStartOf } from './conversation.ts';
import type { ChatDeps } from './deps.ts';
import { usedToday } from './public-limit.ts';
import { signUser } from './visit.ts';

/** Not the flow's name, which is one of its insides. */
const DEFAULT_TITLE = 'Chat';
/** The columns' defaults. */
const DEFAULT_DAILY_LIMIT = 2000;
const DEFAULT_COLOUR = '#2457c5';

export function publicChatSettingRoutes(app: App, deps: ChatDeps): void {
  const { db, access, secrets } = deps;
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
      const { name, publicChat } = await find(flowId);
      const before = present(publicChat);
      const update = tidied(request.body);
      const {
        enabled,
        dailyLimit = before.dailyLimit,
        origins = before.origins,
        openInputs = before.openInputs,
        signedOnly = before.signedOnly,
      } = update;
      if (signedOnly && !before.hasSigningSecret) refuseWithoutSecret();
      if (enabled) await checkVisitorsCanStart(deps, flowId, origins.length > 0);
      const changed = await db.$transaction(async (tx) => {
        const record = (action: AuditEntry['action'], details?: object): Promise<void> =>
          recordAudit(tx, { actor: personOf(request), action, subject: name, subjectId: flowId, details });
        if (enabled !== before.enabled) await record(enabled ? 'public-chat.opened' : 'public-chat.closed');
        if (dailyLimit !== before.dailyLimit) await record('public-chat.limit-changed', { dailyLimit });
        if (update.speech === !before.speech) await record('public-chat.speech-changed', { speech: update.speech });
        if (
          !isDeepStrictEqual([origins, openInputs, signedOnly], [before.origins, before.openInputs, before.signedOnly])
        )
          await record('public-chat.sites-changed', { origins, openInputs, signedOnly });
        const create = { ...unopened(flowId), ...update, title: update.title ?? DEFAULT_TITLE };
        return tx.publicChat.upsert({ where: { flowId }, create, update });
      });
      if (!enabled || signedOnly !== before.signedOnly) access.changed();
      return present(changed);
    },
  );

  app.post(
    '/api/flows/:id/public-chat/secret',
    { config: { access: 'admin' }, schema: { params, response: { 200: signingSecretSchema } } },
    async (request) => {
      const flowId = request.params.id;
      const { name: subject } = await find(flowId);
      const { token: secret } = newToken('sbc_');
      const update = { signingSecret: secrets.seal(secret) };
      await db.$transaction(async (tx) => {
        await recordAudit(tx, {
          actor: personOf(request),
          action: 'public-chat.secret-made',
          subject,
          subjectId: flowId,
        });
        await tx.publicChat.upsert({ where: { flowId }, create: { ...unopened(flowId), ...update }, update });
      });
      access.changed();
      return { secret };
    },
  );

  app.post(
    '/api/flows/:id/public-chat/preview-user',
    { config: { access: 'admin' }, schema: { params, response: { 200: previewUserSchema } } },
    async (request) => {
      const secret = (await find(request.params.id)).publicChat?.signingSecret ?? refuseWithoutSecret();
      return { user: await signUser(deps, secret, `preview:${personOf(request).email}`) };
    },
  );
}

function refuseWithoutSecret(): never {
  throw new ApiError(422, 'Make a signing secret first, as no user can be signed without one.');
}

function unopened(flowId: string): Pick<StoredChat, 'flowId' | 'enabled' | 'title' | 'token'> {
  return { flowId, enabled: false, title: DEFAULT_TITLE, token: newToken().token };
}

/** What is left out stays as it is. */
function tidied({ title, suggestions, origins, openInputs, ...rest }: SetPublicChat): SetPublicChat {
  return {
    ...rest,
    title: title === undefined ? undefined : storable(title).trim() || DEFAULT_TITLE,
    suggestions: suggestions && [...new Set(suggestions.map(storable))],
    origins: origins && [...new Set(origins.flatMap((origin) => originOf(origin) ?? []))],
    openInputs: openInputs?.map(storable),
  };
}

function present(chat: StoredChat | null): PublicChat {
  const { enabled = false, title = DEFAULT_TITLE, token = null, dailyLimit = DEFAULT_DAILY_LIMIT } = chat ?? {};
  const { colour = DEFAULT_COLOUR, suggestions = [], origins = [], openInputs = [], signedOnly = false } = chat ?? {};
  return {
    ...{ enabled, title, token: enabled ? token : null, dailyLimit, usedToday: chat ? usedToday(chat) : 0 },
    ...{ colour, suggestions, origins, openInputs, signedOnly, hasSigningSecret: Boolean(chat?.signingSecret) },
    speech: chat?.speech ?? false,
  };
}

/** A visitor is never told why a chat can't start, so the admin is told now. */
async function checkVisitorsCanStart(
  { db, flows, programs }: ChatDeps,
  flowId: string,
  hasSites: boolean,
): Promise<void> {
  const published = await flows.published({ id: flowId });
  if (!published) return;
  const { compiled } = await programs.of(published);
  try {
    startOf(compiled, { trigger: chatStartOf(published.document), env: await readVariables(db) });
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    if (hasSites && error.faults.length > 0) return;
    throw new ApiError(
      422,
      `Visitors name no trigger, and give no input unless a listed site does, so they could not start. ${error.message}`,
    );
  }
}
