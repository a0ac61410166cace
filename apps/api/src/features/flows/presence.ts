import { randomUUID } from 'node:crypto';
import type { WebSocket } from '@fastify/websocket';
import type { PresenceMessage } from '@signalbox/contracts/flows';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import type { FlowDeps } from './deps.ts';
import { FLOW_SAVED, PRESENCE_CHANGED } from './topics.ts';

const RENEW_MS = 20_000;
const EXPIRE_MS = 3 * RENEW_MS;

/** Who has a flow open, on any server, and when one of them saves. */
export function presenceRoutes(app: App, deps: FlowDeps): void {
  app.get(
    '/api/flows/:id/presence',
    { websocket: true, config: { access: 'tester' }, schema: { params: idParams } },
    (socket, request) => attend(socket, personOf(request), request.params.id, deps),
  );
}

function attend(socket: WebSocket, person: SignedIn, flowId: string, { db, pubsub, log }: FlowDeps): void {
  const id = randomUUID();
  const send = (message: PresenceMessage): void => socket.send(JSON.stringify(message));
  // One at a time, so that a leave never overtakes its arrival, nor an old list a new one.
  let queue = Promise.resolve();
  const inTurn = (work: () => Promise<void>): void => {
    queue = queue.then(work).catch((err) => log.debug({ err, flowId }, 'Presence was not updated'));
  };

  const renew = async (): Promise<void> => {
    const data = {
      id,
      flowId,
      personId: person.id,
      personName: person.name,
      expiresAt: new Date(Date.now() + EXPIRE_MS),
    };
    await db.presence.upsert({ where: { id }, create: data, update: data });
  };
  const list = async (): Promise<void> => {
    const where = { flowId, expiresAt: { gt: new Date() } };
    const rows = await db.presence.findMany({ where, distinct: 'personId', orderBy: { personName: 'asc' } });
    send({ type: 'present', people: rows.map((row) => ({ id: row.personId, name: row.personName })) });
  };

  const timer = setInterval(() => inTurn(() => renew().then(list)), RENEW_MS);
  const stops = [
    pubsub.subscribe(PRESENCE_CHANGED, (notice) => notice.flowId === flowId && inTurn(list)),
    pubsub.subscribe(
      FLOW_SAVED,
      ({ flowId: saved, ...notice }) => saved === flowId && send({ type: 'saved', ...notice }),
    ),
  ];
  inTurn(() => renew().then(() => pubsub.publish(PRESENCE_CHANGED, { flowId })));

  socket.on('close', () => {
    clearInterval(timer);
    for (const stop of stops) stop();
    inTurn(async () => {
      await db.presence.deleteMany({ where: { OR: [{ id }, { expiresAt: { lt: new Date() } }] } });
      pubsub.publish(PRESENCE_CHANGED, { flowId });
    });
  });
}
