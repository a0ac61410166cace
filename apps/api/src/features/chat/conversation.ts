import type { Chat, StartChat } from '@signalbox/contracts/chat';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { type Flow, triggersOfKind, usualStartsOf } from '@signalbox/graph';
import type { FastifyReply } from 'fastify';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import type { RunOrder } from '../../runtime/runs/new-run.ts';
import { postMessage, type UserMessage } from '../runs/post-message.ts';
import { type ChatHandle, ChatReader } from './chat-reader.ts';
import type { ChatDeps } from './deps.ts';

interface ChatOrder extends StartChat, Pick<RunOrder, 'id' | 'files'> {
  flowId: string;
  startedBy: string;
  idempotencyKey?: string;
  depth: number;
}

/** Gives the id of the run. */
export async function startChat({ db, flows, runs }: ChatDeps, order: ChatOrder): Promise<string> {
  const published = await flows.published({ id: order.flowId });
  if (!published) {
    if (!(await db.flow.count({ where: { id: order.flowId } }))) notFound('flow');
    throw new ApiError(409, 'Only a published flow can be chatted with. Publish it first.', { code: 'not-published' });
  }
  const trigger = chatStartOf(published.document, order.trigger);
  return (await runs.start({ ...order, trigger, version: published.number, source: 'chat', chat: true })).id;
}

/** Unless one is named, a chat starts at the first manual trigger, or where any run would. */
export function chatStartOf(flow: Flow, named?: string): string | undefined {
  const [first, second] = usualStartsOf(flow);
  const start = named ?? triggersOfKind(flow, 'manual')[0]?.id ?? (second ? undefined : first?.id);
  if (triggersOfKind(flow, 'request').some(({ id }) => id === start)) {
    throw new ApiError(409, 'A policy decides tool calls, and cannot be chatted with.', { code: 'not-a-chat' });
  }
  return start;
}

/** Messages are numbered as they are stored, and the run takes them up in that order. */
export async function sendMessage(deps: ChatDeps, { runId }: ChatHandle, sent: UserMessage): Promise<void> {
  const { messagesPerChat } = SERVER_LIMITS;
  const outcome = await postMessage(deps, runId, sent, messagesPerChat);
  if (outcome === 'full') {
    const message = `This conversation has reached the limit of ${messagesPerChat.toLocaleString('en')} messages.`;
    throw new ApiError(409, `${message} Please start a new one.`, { code: 'chat-full' });
  }
  if (outcome === 'ended') {
    throw new ApiError(409, 'This conversation has ended.', { code: 'run-ended' });
  }
}

/** The chat once all that was said has been answered, or as it stands when the wait is over. */
export async function chatAfter(
  deps: ChatDeps,
  reply: FastifyReply,
  chat: ChatHandle,
  wait: number,
  after = 0,
): Promise<Chat> {
  if (wait > 0) await deps.runs.atRest(chat.runId, waitSignal(deps, reply, wait));
  return new ChatReader(deps, chat, after).read();
}
