import type { ModelUsage, Usage } from '@signalbox/engine';

/** Of all of one call's requests. It names the last model, and where there were several, gives each one's share. */
export function totalUsage(requests: ModelUsage[]): Usage | undefined {
  const byModel = new Map<string, ModelUsage>();
  for (const usage of requests) {
    const key = JSON.stringify([usage.provider, usage.requested ?? usage.model]);
    byModel.set(key, sum(byModel.get(key), usage));
  }
  const shares = [...byModel.values()];
  return shares.length > 1 ? { ...shares.reduce(sum), byModel: shares } : shares[0];
}

function sum(earlier: ModelUsage | undefined, usage: ModelUsage): ModelUsage {
  const cachedInputTokens = (earlier?.cachedInputTokens ?? 0) + (usage.cachedInputTokens ?? 0);
  return {
    ...usage,
    inputTokens: (earlier?.inputTokens ?? 0) + usage.inputTokens,
    outputTokens: (earlier?.outputTokens ?? 0) + usage.outputTokens,
    ...(cachedInputTokens > 0 && { cachedInputTokens }),
  };
}
