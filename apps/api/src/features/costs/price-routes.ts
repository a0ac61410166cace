import {
  type PricedModel,
  type Prices,
  pricedModelSchema,
  priceSchema,
  pricesSchema,
} from '@signalbox/contracts/costs';
import { qualifiedModelName } from '@signalbox/graph';
import { DEFAULT_MODEL } from '@signalbox/providers/models/server';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { dayOf } from '../../platform/timer/dates.ts';
import { findProvider, knownProviders } from '../models/providers.ts';
import type { CostDeps } from './deps.ts';
import { RECENT_DAYS } from './ledger.ts';

export function priceRoutes(app: App, deps: CostDeps): void {
  const { db } = deps;
  const config = { access: 'admin' } as const;
  const response = { 200: pricesSchema };

  app.get('/api/models/prices', { config, schema: { response } }, () => readPrices(deps));

  app.put('/api/models/prices', { config, schema: { body: priceSchema, response } }, async (request) => {
    const { provider, model, ...details } = request.body;
    if (!(await findProvider(deps, provider)))
      throw new ApiError(400, `There is no provider "${provider}".`, { field: 'provider' });
    await db.$transaction(async (tx) => {
      const where = { provider_model: { provider, model } };
      await tx.modelPrice.upsert({ where, create: request.body, update: details });
      const subject = qualifiedModelName(request.body);
      await recordAudit(tx, { actor: personOf(request), action: 'price.saved', subject, details });
    });
    return readPrices(deps);
  });

  app.delete(
    '/api/models/prices',
    { config, schema: { querystring: pricedModelSchema, response } },
    async (request) => {
      await db.$transaction(async (tx) => {
        const { count } = await tx.modelPrice.deleteMany({ where: request.query });
        const subject = qualifiedModelName(request.query);
        if (count > 0) await recordAudit(tx, { actor: personOf(request), action: 'price.removed', subject });
      });
      return readPrices(deps);
    },
  );
}

async function readPrices(deps: CostDeps): Promise<Prices> {
  const { db } = deps;
  const [prices, providers, used] = await Promise.all([
    db.modelPrice.findMany({ orderBy: [{ provider: 'asc' }, { model: 'asc' }] }),
    knownProviders(deps),
    db.spending.groupBy({ by: ['provider', 'model'], where: { day: { gte: dayOf(RECENT_DAYS) } } }),
  ]);
  const inUse = providers.flatMap(({ name, defaultModel }): PricedModel[] => [
    { provider: name, model: defaultModel || DEFAULT_MODEL },
    ...used.filter(({ provider }) => provider === name),
  ]);
  const unpriced = new Map(inUse.map((each) => [qualifiedModelName(each), each]));
  for (const price of prices) unpriced.delete(qualifiedModelName(price));
  return { prices, unpriced: [...unpriced.values()] };
}
