import { afterQuerySchema } from '@signalbox/contracts/runs';
import type { Feature } from '../../platform/context.ts';
import { Signals } from '../../platform/pubsub/pubsub.ts';
import { relaySignals } from '../../platform/pubsub/relay.ts';
import { feedRun } from '../../runtime/feed/feed.ts';
import { PEOPLE_AND_KEYS, runParams } from './params.ts';

declare module '../../platform/context.ts' {
  interface Context {
    signals: Signals;
  }
}

export const feedFeature: Feature = {
  setup(context) {
    context.signals = new Signals();
    if (!context.database.embedded) relaySignals(context.signals, context.notices);
  },
  routes(app, context) {
    app.get(
      '/api/runs/:runId/feed',
      { websocket: true, config: PEOPLE_AND_KEYS, schema: { params: runParams, querystring: afterQuerySchema } },
      (socket, { params, query }) => feedRun(context, socket, params.runId, query.after),
    );
  },
};
