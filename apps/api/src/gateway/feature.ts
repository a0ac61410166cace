import type { Feature } from '../context.ts';
import { agentRoutes } from './agent-routes.ts';
import { AGENT_KEY_PREFIX, findAgent } from './agents.ts';
import { decisionRoutes } from './decision-routes.ts';
import { mcpEndpoint } from './mcp-endpoint.ts';
import { governedTool, ownAgentRoutes } from './own-agents.ts';
import { recentRequestRoutes } from './recent-requests.ts';

export const gatewayFeature: Feature = {
  setup(context) {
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
};
