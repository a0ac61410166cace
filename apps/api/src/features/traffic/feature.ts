import { trafficQuerySchema, trafficSchema } from '@signalbox/contracts/traffic';
import type { Feature } from '../../platform/context.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { countTraffic } from './count-traffic.ts';

export const trafficFeature: Feature = {
  routes(app, context) {
    const config = { access: 'tester' } as const;
    app.get(
      '/api/flows/:id/traffic',
      { config, schema: { params, querystring: trafficQuerySchema, response: { 200: trafficSchema } } },
      (request) => countTraffic(context, request.params.id, request.query),
    );
  },
};
