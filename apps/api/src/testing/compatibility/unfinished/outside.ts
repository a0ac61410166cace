import { type HttpRequest, type Recording, startHttpServer } from '@signalbox/providers/testing/http-server';
import { type ModelReply, type ModelRequest, startModelServer } from '@signalbox/providers/testing/model-server';
import { bodyOf, type Client, type Untyped } from '../../client.ts';
import { Gate } from '../../runs.ts';

export interface Outside {
  service: Recording<HttpRequest>;
  /** Holds the calls of steps whose ids start with `hanging`. */
  gate: Gate;
  env: Record<string, string>;
  say(client: Client, chatId: string, text: string): Promise<Untyped>;
  close(): Promise<unknown>;
}

/** The model and the HTTP service that the fixtures' unfinished runs call. The model goes by the latest message. */
export async function startOutside(): Promise<Outside> {
  const gate = new Gate();
  let said = '';
  const reply = ({ kind, last }: ModelRequest): ModelReply | Promise<ModelReply> => {
    if (kind === 'extract') return { values: { order: /\d+/.exec(said)?.[0] ?? null } };
    if (kind === 'judge') return { answers: [said.startsWith('No')] };
    return last.endsWith('Do hanging') ? gate.pass('Done') : 'Done';
  };
  const model = await startModelServer(reply);
  const service = await startHttpServer(({ path }) => (path.startsWith('/hanging') ? gate.pass({}) : {}));
  return {
    service,
    gate,
    env: { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model', SIGNALBOX_ALLOWED_HOSTS: service.host },
    say(client, chatId, text) {
      said = text;
      return bodyOf(client.post(`/api/chats/${chatId}/messages`, { text }));
    },
    close: () => Promise.all([model.close(), service.close()]),
  };
}
