import { trafficQuerySchema, trafficSchema } from '@signalbox/contracts/traffic';
import { callerOf } from '../../platform/access/caller.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { countTraffic } from './count-traffic.ts';
import type { TrafficDeps } from './deps.ts';

export function trafficFeature(deps: TrafficDeps): Feature {
  return {
    routes(app) {
      const config = { access: 'tester' } as const;
      app.get(
        '/api/flows/:id/traffic',
        { config, schema: { params, querystring: trafficQuerySchema, response: { 200: trafficSchema } } },
        (request) => countTraffic(deps, callerOf(request), request.params.id, request.query),
      );
    },
  };
}
