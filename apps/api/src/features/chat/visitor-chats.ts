import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { PublicChat } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import type { ChatHandle } from './chat-reader.ts';
import type { ChatDeps } from './deps.ts';
import { VISITOR } from './public-limit.ts';

export const PAGE = '/api/public/chat/:token';
export const pageParams = z.object({ token: z.string() });
export const chatParams = pageParams.extend({ id: z.string() });

export async function findPage({ db }: ChatDeps, token: string): Promise<PublicChat> {
  const where = { token, enabled: true, flow: { publishedVersion: { not: null } } };
  return (await db.publicChat.findUnique({ where })) ?? unavailable();
}

/** A visitor's id is a long random secret, as a run's id could be guessed from another. Only its hash is stored. */
export async function findChat(
  deps: ChatDeps,
  { token, id }: z.infer<typeof chatParams>,
): Promise<ChatHandle & { flowId: string }> {
  const page = await findPage(deps, token);
  const { flowId } = page;
  const where = { flowId, idempotencyKey: keyOf(id), source: 'chat' };
  const run = await deps.db.run.findFirst({ where, select: { id: true, userId: true } });
  if (!run || (run.userId === null ? page.signedOnly : id !== signedChatId(deps, page, run.id))) notFound('chat');
  return { id, runId: run.id, flowId };
}

/**
 * The id of a signed user's chat can be worked out again, so no browser need keep it after they sign out. A new signing
 * secret shuts every chat that the old one opened.
 */
export function signedChatId({ secrets }: ChatDeps, page: PublicChat, runId: string): string {
  return createHmac('sha256', secrets.derive('signed chats'))
    .update(`${page.signingSecret} ${runId}`)
    .digest('base64url');
}

export async function latestChatOf(deps: ChatDeps, page: PublicChat, userId: string): Promise<ChatHandle | undefined> {
  const run = await deps.db.run.findFirst({
    where: { userId, flowId: page.flowId, source: 'chat', startedBy: VISITOR },
    select: { id: true, idempotencyKey: true },
    orderBy: { id: 'desc' },
  });
  if (!run) return undefined;
  const id = signedChatId(deps, page, run.id);
  return run.idempotencyKey === keyOf(id) ? { id, runId: run.id } : undefined;
}

export function keyOf(visitorId: string): string {
  return hashOf(JSON.stringify(['visitor', visitorId]));
}

export function unavailable(): never {
  throw new ApiError(404, 'This chat is not available.');
}
