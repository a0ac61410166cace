import { recentRequestsSchema, trafficQuerySchema, trafficSchema } from '@signalbox/contracts/traffic';
import type { Feature } from '../context.ts';
import { idParams as params } from '../http/params.ts';
import { countTraffic } from './count-traffic.ts';
import { recentRequests } from './recent-requests.ts';

export const trafficFeature: Feature = {
  routes(app, { db }) {
    const config = { access: 'tester' } as const;
    app.get(
      '/api/flows/:id/traffic',
      { config, schema: { params, querystring: trafficQuerySchema, response: { 200: trafficSchema } } },
      (request) => countTraffic(db, request.params.id, request.query),
    );
    app.get('/api/requests/recent', { config, schema: { response: { 200: recentRequestsSchema } } }, () =>
      recentRequests(db),
    );
  },
};
