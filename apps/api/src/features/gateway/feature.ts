import type { Feature } from '../../platform/http/feature.ts';
import { REVIEWS_CHANGED } from '../reviews/topics.ts';
import { agentRoutes } from './agent-routes.ts';
import { decisionRoutes } from './decision-routes.ts';
import type { GatewayDeps } from './deps.ts';
import { HeldCalls } from './held-calls.ts';
import { mcpEndpoint } from './mcp-endpoint.ts';
import { ownAgentRoutes } from './own-agents.ts';
import { recentRequestRoutes } from './recent-requests.ts';

export function gatewayFeature(given: Omit<GatewayDeps, 'heldCalls'>): Feature {
  const deps = { ...given, heldCalls: new HeldCalls(given) };
  return {
    routes(app) {
      agentRoutes(app, deps);
      ownAgentRoutes(app, deps);
      recentRequestRoutes(app, deps);
      decisionRoutes(app, deps);
      mcpEndpoint(app, deps);
    },
    start() {
      deps.timer.add({
        name: 'Tidying up after held calls',
        // A process that dies with a call in hand tells nobody.
        everyMs: 10_000,
        wakeOn: [REVIEWS_CHANGED],
        run: () => deps.heldCalls.tidyUp(),
      });
    },
  };
}
