import type { Cost, ModelUsage } from '@signalbox/engine';
import type { Reply } from './reply.ts';
import type { ModelRequest } from './request.ts';

export interface BilledTokens extends Pick<ModelUsage, 'inputTokens' | 'cachedInputTokens' | 'outputTokens'> {
  /** The provider gave no count. */
  isEstimate?: boolean;
}

/** Notes what a request used, and gives its cost. It never rejects. */
export type Charge = (tokens: BilledTokens) => Promise<Cost>;

/** Asked before each request, a retry's and a fallback's too. A `CallProblem` that it throws ends the call. */
export type Meter = (model: { provider: string; model: string }) => Promise<Charge>;

/** English has about four. An estimate for a budget should err on the high side. */
const CHARACTERS_PER_TOKEN = 3;

/** Nothing for a request that failed before the model began. */
export function billedTokens({ messages, tools }: ModelRequest, reply: Reply): BilledTokens | undefined {
  const { usage, size, wasAbandoned } = reply;
  // Some proxies send zeros in place of a count.
  if (usage && usage.inputTokens > 0 && usage.outputTokens >= 0) return usage;
  if (size === 0 && !wasAbandoned) return undefined;
  // A file's bytes say nothing of its tokens.
  const prompt = JSON.stringify([messages, tools], (_, value) =>
    typeof value === 'string' && /^data:[^,]{0,200};base64,/.test(value) ? '' : value,
  );
  return estimatedTokens(prompt.length, size);
}

export function estimatedTokens(charactersIn: number, charactersOut = 0): BilledTokens {
  return {
    inputTokens: Math.ceil(charactersIn / CHARACTERS_PER_TOKEN),
    outputTokens: Math.ceil(charactersOut / CHARACTERS_PER_TOKEN),
    isEstimate: true,
  };
}
