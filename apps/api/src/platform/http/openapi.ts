import swagger from '@fastify/swagger';
import { errorSchema } from '@signalbox/contracts/errors';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import manifest from '../../../../../package.json' with { type: 'json' };
import type { App } from './app.ts';

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

/** Describes the routes that other programs may rely on: those with `tags`. The rest belong to the page. */
export async function describeRoutes(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Signalbox API', version: manifest.version },
      components: {
        securitySchemes: {
          'api-key': bearer('An API key, made by an admin on the API keys page.'),
          'deploy-key': bearer('An API key that may deploy.'),
          'agent-key': bearer('The key of an agent that is registered on the Gateway page.'),
        },
      },
    },
    transform: (document) => {
      const { schema, url, route } = document;
      if (!schema?.tags) return { url, schema: { hide: true } };
      const keys = [route.config?.access].flat().filter((audience) => audience?.endsWith('-key'));
      const response = { ...(schema.response as object), default: errorSchema.describe('A refusal or a fault.') };
      const security = keys.map((kind) => ({ [String(kind)]: [] }));
      return jsonSchemaTransform({ ...document, schema: { security, ...schema, response } });
    },
  });
  app.get('/api/openapi.json', { config: { access: 'anyone' } }, () => app.swagger());
}
