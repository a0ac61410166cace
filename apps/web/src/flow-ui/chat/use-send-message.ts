import type { SendMessage } from '@signalbox/contracts/chat';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { ApiError } from '../../api/client.ts';

/** A message keeps its key however often it is sent, so it is delivered once though a response is lost. */
export interface Message {
  text: string;
  key: string;
  file?: File;
}

const RETRIES = 2;

export function newMessage(text: string, file?: File): Message {
  // `randomUUID` is missing from a page that is served over plain HTTP.
  return { text, file, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
}

/** A message that is tried again doesn't upload its file again. */
const uploads = new WeakMap<File, { chatId: string; id: string }>();

export async function bodyOf(
  { text, file }: Message,
  chatId: string,
  upload: (file: File) => Promise<{ id: string }>,
): Promise<SendMessage> {
  if (!file) return { text };
  const known = uploads.get(file);
  const { id } = known?.chatId === chatId ? known : await upload(file);
  uploads.set(file, { chatId, id });
  return { text, file: { id } };
}

/** With `inline`, showing the error is up to the caller. */
export function useSendMessage(
  chatId: string,
  send: (message: Message) => Promise<unknown>,
  inline = false,
): UseMutationResult<unknown, Error, Message> {
  return useMutation({
    meta: { inline },
    // One at a time, so that a message that is tried again isn't overtaken.
    scope: { id: chatId },
    mutationFn: send,
    retry: (failures, error) =>
      failures < RETRIES && error instanceof ApiError && error.isTemporary && error.status !== 429,
    retryDelay: 700,
  });
}
