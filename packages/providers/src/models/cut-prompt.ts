import { CallProblem } from '../problem.ts';
import type { Reply } from './reply.ts';
import type { ModelRequest } from './request.ts';

/** Tokenizers don't join words, more than three digits, or many Chinese or Japanese characters. */
const AT_LEAST_A_TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,4}|[\p{L}\p{M}'’]{1,24}|\p{N}{1,3}/gu;
const MARGIN = 0.9;
/** No model's context is this small. */
const SMALLEST_CONTEXT = 256;

/** Ollama drops the start of a prompt that doesn't fit, and only its count of the prompt's tokens shows that. */
export function requireWholePrompt({ messages }: ModelRequest, { usage, fingerprint }: Reply): void {
  const read = usage?.inputTokens ?? 0;
  // Ollama drops whole messages, so little may be left. From a proxy, so low a count is a placeholder.
  if (read < (fingerprint === 'fp_ollama' ? 1 : SMALLEST_CONTEXT)) return;
  const words = messages.reduce((sum, { content }) => sum + (textIn(content).match(AT_LEAST_A_TOKEN)?.length ?? 0), 0);
  const sent = Math.floor(words * MARGIN);
  if (sent <= Math.max(read, SMALLEST_CONTEXT)) return;
  throw new CallProblem(
    `The model server cut the prompt: it read ${read.toLocaleString('en')} tokens of at least ` +
      `${sent.toLocaleString('en')}. Raise the model's context length (in Ollama, OLLAMA_CONTEXT_LENGTH or num_ctx), ` +
      "or lower the flow's context budget.",
  );
}

function textIn(content: ModelRequest['messages'][number]['content']): string {
  if (!Array.isArray(content)) return content ?? '';
  return content.map((part) => (part.type === 'text' ? part.text : '')).join(' ');
}
