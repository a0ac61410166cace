import type { Feature } from '../../platform/context.ts';
import { invitationRoutes } from './invitation-routes.ts';
import { peopleRoutes } from './people-routes.ts';
import { sessionRoutes } from './session-routes.ts';
import { Sessions } from './sessions.ts';
import { setupRoutes } from './setup.ts';

declare module '../../platform/context.ts' {
  interface Context {
    sessions: Sessions;
  }
}

export const accountsFeature: Feature = {
  setup(context) {
    context.sessions = new Sessions(context);
    context.access.acceptSessions(async (headers) => {
      const person = await context.sessions.personOf(headers);
      return person && { kind: 'person', ...person };
    });
  },
  routes(app, context) {
    sessionRoutes(app, context);
    setupRoutes(app, context);
    peopleRoutes(app, context);
    invitationRoutes(app, context);
  },
};
