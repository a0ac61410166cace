import { complete } from './completion.ts';
import type { Prompt } from './request.ts';
import { DEFAULT_MODEL, type ModelServer } from './server.ts';
import { forgetWorkarounds } from './workarounds.ts';

const prompt: Prompt = { messages: [{ role: 'user', content: 'Reply with the one word "ready".' }] };

/** Tries the address, the key and the default model with one small call. Gives the name of the model that answered. */
export function greetModel(server: ModelServer): Promise<string> {
  // The server may have been upgraded, or given other models.
  forgetWorkarounds();
  const model = server.defaultModel || DEFAULT_MODEL;
  return complete({ server, model }, { prompt, read: (reply) => reply.usage?.model || model }, {});
}
