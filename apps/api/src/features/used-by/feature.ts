import { usedBySchema } from '@signalbox/contracts/used-by';
import { personOf } from '../../platform/access/caller.ts';
import type { Feature } from '../../platform/http/feature.ts';
import type { UsedByDeps } from './deps.ts';
import { StoredNeeds } from './stored-needs.ts';
import { usagesFor } from './usages.ts';

export function usedByFeature(deps: UsedByDeps): Feature {
  const needs = new StoredNeeds(deps.db);
  return {
    routes(app) {
      app.get(
        '/api/used-by',
        { config: { access: 'developer' }, schema: { response: { 200: usedBySchema } } },
        async (request) => ({ used: await usagesFor(deps, personOf(request), await needs.ofAllFlows()) }),
      );
    },
  };
}
