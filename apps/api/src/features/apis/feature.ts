import type { Feature } from '../../platform/http/feature.ts';
import type { ToolDeps } from '../tools/deps.ts';
import { importedTools } from './imported-tools.ts';
import { apiRoutes } from './routes.ts';

export function apisFeature(deps: ToolDeps): Feature {
  deps.toolbox.sources.push(importedTools(deps));
  return { routes: (app) => apiRoutes(app, deps) };
}
