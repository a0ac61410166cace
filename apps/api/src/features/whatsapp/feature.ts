import type { Feature } from '../../platform/http/feature.ts';
import type { WhatsAppDeps } from './deps.ts';
import { Relay } from './relay.ts';
import { forgetOldMessages } from './retention.ts';
import { settingRoutes } from './setting-routes.ts';
import { SENDER_DUE } from './topics.ts';
import { undeliveredRoute } from './undelivered.ts';
import { webhookRoutes } from './webhook-routes.ts';

export function whatsAppFeature(deps: WhatsAppDeps): Feature {
  const relay = new Relay(deps);
  return {
    async routes(app) {
      settingRoutes(app, deps);
      undeliveredRoute(app, deps);
      await app.register(async (scope) => webhookRoutes(scope, deps));
    },
    start() {
      const { timer } = deps;
      timer.add({ name: 'Relaying WhatsApp', everyMs: 60_000, wakeOn: [SENDER_DUE], run: () => relay.tendDue() });
      timer.add({ name: 'Finding unread WhatsApp chats', everyMs: 15_000, run: () => relay.findUnread() });
      timer.add({ name: 'Forgetting WhatsApp messages', everyMs: 3_600_000, run: () => forgetOldMessages(deps.db) });
    },
    stop: () => relay.stop(),
  };
}
