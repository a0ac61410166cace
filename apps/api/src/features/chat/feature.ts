import type { Feature } from '../../platform/http/feature.ts';
import { chatRoutes } from './chat-routes.ts';
import type { ChatDeps } from './deps.ts';
import { embedRoutes } from './embed-routes.ts';
import { phrasingRoutes } from './phrasings/routes.ts';
import { publicChatRoutes } from './public-routes.ts';
import { publicChatSettingRoutes } from './public-settings.ts';
import { ratingRoutes } from './rating-routes.ts';
import { speechRoutes, transcriptionRoutes } from './speech-routes.ts';
import { visitorFileRoutes } from './visitor-files.ts';

export function chatFeature(deps: ChatDeps): Feature {
  return {
    async routes(app) {
      chatRoutes(app, deps);
      publicChatSettingRoutes(app, deps);
      publicChatRoutes(app, deps);
      ratingRoutes(app, deps);
      speechRoutes(app, deps);
      phrasingRoutes(app, deps);
      await app.register(async (scope) => visitorFileRoutes(scope, deps));
      await app.register(async (scope) => transcriptionRoutes(scope, deps));
      await app.register((scope) => embedRoutes(scope, deps));
    },
  };
}
