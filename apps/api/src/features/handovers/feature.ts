import { ACCESS_CHANGED } from '../../platform/access/access.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { keepDeadlines } from './deadlines.ts';
import type { HandoverDeps } from './deps.ts';
import { handoverRoutes } from './routes.ts';
import { HANDOVERS_CHANGED } from './topics.ts';

export function handoversFeature(deps: HandoverDeps): Feature {
  return {
    routes: (app) => handoverRoutes(app, deps),
    start() {
      const wakeOn = [HANDOVERS_CHANGED, ACCESS_CHANGED];
      deps.timer.add({ name: 'Timing out hand-overs', everyMs: 60_000, wakeOn, run: () => keepDeadlines(deps) });
    },
  };
}
