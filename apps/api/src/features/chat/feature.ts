import type { Feature } from '../../platform/http/feature.ts';
import { chatRoutes } from './chat-routes.ts';
import type { ChatDeps } from './deps.ts';
import { phrasingRoutes } from './phrasings/routes.ts';
import { publicChatRoutes } from './public-routes.ts';
import { publicChatSettingRoutes } from './public-settings.ts';

export function chatFeature(deps: ChatDeps): Feature {
  return {
    routes(app) {
      chatRoutes(app, deps);
      publicChatSettingRoutes(app, deps);
      publicChatRoutes(app, deps);
      phrasingRoutes(app, deps);
    },
  };
}
