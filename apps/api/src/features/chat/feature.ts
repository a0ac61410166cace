import type { Feature } from '../../platform/context.ts';
import { chatRoutes } from './chat-routes.ts';
import { phrasingRoutes } from './phrasings/routes.ts';
import { publicChatRoutes } from './public-routes.ts';
import { publicChatSettingRoutes } from './public-settings.ts';

export const chatFeature: Feature = {
  routes(app, context) {
    chatRoutes(app, context);
    publicChatSettingRoutes(app, context);
    publicChatRoutes(app, context);
    phrasingRoutes(app, context);
  },
};
