import type { Feature } from '../../platform/context.ts';
import { every } from '../../platform/timer/timer.ts';
import { fireClocks } from '../clocks/fire-clocks.ts';
import { triggerRoutes } from './routes.ts';
import { webhookRoutes } from './webhooks.ts';

export const triggersFeature: Feature = {
  routes(app, context) {
    triggerRoutes(app, context);
    webhookRoutes(app, context);
  },
  start(context) {
    void every(context, { name: 'Firing clocks', pauseMs: 500 }, () => fireClocks(context));
  },
};
