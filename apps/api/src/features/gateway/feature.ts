import type { Feature } from '../../platform/context.ts';
import { every } from '../../platform/timer/timer.ts';
import { agentRoutes } from './agent-routes.ts';
import { AGENT_KEY_PREFIX, findAgent } from './agents.ts';
import { decisionRoutes } from './decision-routes.ts';
import { HeldCalls } from './held-calls.ts';
import { mcpEndpoint } from './mcp-endpoint.ts';
import { governedTool, ownAgentRoutes } from './own-agents.ts';
import { recentRequestRoutes } from './recent-requests.ts';

declare module '../../platform/context.ts' {
  interface Context {
    heldCalls: HeldCalls;
  }
}

export const gatewayFeature: Feature = {
  setup(context) {
    context.heldCalls = new HeldCalls(context);
    context.access.acceptKeys(AGENT_KEY_PREFIX, (hash) => findAgent(context, hash));
    context.requests.governed = (call) => governedTool(context.db, call);
  },
  routes(app, context) {
    agentRoutes(app, context);
    ownAgentRoutes(app, context);
    recentRequestRoutes(app, context);
    decisionRoutes(app, context);
    mcpEndpoint(app, context);
  },
  start(context) {
    void every(context, { name: 'Tidying up after held calls', pauseMs: 2000 }, () => context.heldCalls.tidyUp());
  },
};
