import type { Providers } from '@signalbox/providers/answer';
import type { Feature } from '../../platform/context.ts';
import { knowledgeTool } from '../knowledge/search.ts';
import { findModelServer } from '../models/model-server.ts';
import { catalogueRoutes } from './catalogue-routes.ts';
import { httpRoutes } from './http-routes.ts';
import { mcpRoutes } from './mcp-routes.ts';
import { Toolbox } from './toolbox.ts';
import { whatsAppRoutes } from './whatsapp-routes.ts';

declare module '../../platform/context.ts' {
  interface Context {
    toolbox: Toolbox;
    /** What a run's calls are answered with. They read the database only before anything is sent. */
    providers: Providers;
  }
}

export const toolsFeature: Feature = {
  setup(context) {
    context.toolbox = new Toolbox(context);
    context.providers = {
      modelServer: () => findModelServer(context),
      findTool: (name) => context.toolbox.find(name),
      knowledgeTool: (bases) => knowledgeTool(context.db, bases),
    };
  },
  routes(app, context) {
    catalogueRoutes(app, context);
    httpRoutes(app, context);
    whatsAppRoutes(app, context);
    mcpRoutes(app, context);
  },
};
