import { afterQuerySchema } from '@signalbox/contracts/runs';
import type { Feature } from '../context.ts';
import { PEOPLE_AND_KEYS, runParams } from '../runs/routes/params.ts';
import { feedRun } from './feed.ts';
import { relaySignals } from './relay.ts';
import { Signals } from './signals.ts';

declare module '../context.ts' {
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
