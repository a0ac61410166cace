import type { PriceOf } from '@signalbox/engine/evaluations';
import { parseModelName } from '@signalbox/graph';
import { DEFAULT_MODEL } from '@signalbox/providers/models/server';
import { knownProviders } from '../models/providers.ts';
import type { CostDeps } from './deps.ts';

/** The prices as they stand, by the names that flows give their models. */
export async function currentPrices(deps: Pick<CostDeps, 'db' | 'env'>): Promise<PriceOf> {
  const [providers, prices] = await Promise.all([knownProviders(deps), deps.db.modelPrice.findMany()]);
  return (name) => {
    const named = parseModelName(name);
    const provider = providers.find((each) => (named.provider ? each.name === named.provider : each.isDefault));
    const model = named.model || provider?.defaultModel || DEFAULT_MODEL;
    return prices.find((price) => price.provider === provider?.name && price.model === model);
  };
}
