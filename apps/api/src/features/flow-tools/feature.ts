import type { Feature } from '../../platform/http/feature.ts';
import { flowToolSource } from './agent-tools.ts';
import type { FlowToolDeps } from './deps.ts';
import { mcpEndpoint } from './mcp-endpoint.ts';
import { PublishedTools } from './published-tools.ts';

export function flowToolsFeature(given: Omit<FlowToolDeps, 'published'>): Feature {
  const deps = { ...given, published: new PublishedTools(given) };
  deps.toolbox.sources.push(flowToolSource(deps));
  return { routes: (app) => mcpEndpoint(app, deps) };
}
