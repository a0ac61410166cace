import {
  type HandoverFeedMessage,
  handoverActSchema,
  handoverFilterSchema,
  handoverPageSchema,
  handoverSchema,
  waitingHandoversSchema,
} from '@signalbox/contracts/handovers';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { serveSocket } from '../../platform/http/serve-socket.ts';
import { actOn } from './act.ts';
import type { HandoverDeps } from './deps.ts';
import { feedInbox } from './feed.ts';
import { checkAccess, countWaiting, listHandovers, readHandover } from './inbox.ts';

export function handoverRoutes(app: App, deps: HandoverDeps): void {
  const { db } = deps;
  const config = { access: 'tester' } as const;
  const one = { params: z.object({ id: z.uuid() }), response: { 200: handoverSchema } };

  app.get(
    '/api/handovers',
    { config, schema: { querystring: handoverFilterSchema, response: { 200: handoverPageSchema } } },
    (request) => listHandovers(deps, personOf(request), request.query),
  );

  app.get(
    '/api/handovers/waiting',
    { config, schema: { response: { 200: waitingHandoversSchema } } },
    async (request) => ({
      waiting: await countWaiting(db, personOf(request)),
    }),
  );

  app.get('/api/handovers/:id', { config, schema: one }, async (request) => {
    const [person, { id }] = [personOf(request), request.params];
    await checkAccess(db, person, id);
    return readHandover(deps, person, id);
  });

  app.post('/api/handovers/:id/acts', { config, schema: { ...one, body: handoverActSchema } }, async (request) => {
    const [person, { id }] = [personOf(request), request.params];
    await checkAccess(db, person, id);
    await actOn(deps, id, person, request.body, idempotencyKeyOf(request));
    return readHandover(deps, person, id);
  });

  app.get('/api/handovers/feed', { websocket: true, config }, (socket, request) =>
    serveSocket<HandoverFeedMessage>(deps, socket, (inbox) => feedInbox(deps, personOf(request), inbox)),
  );
}
