import {
  addProviderSchema,
  modelListSchema,
  providerDraftSchema,
  providerParamsSchema,
  providerSchema,
  saveProviderSchema,
} from '@signalbox/contracts/models';
import { testResultSchema } from '@signalbox/contracts/tools';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { modelsOf, testProvider } from './checks.ts';
import type { ModelDeps } from './deps.ts';
import { ProviderChanges, sealedKeyFor } from './provider-changes.ts';
import { findProvider, type KnownProvider, knownProviders, viewOf } from './providers.ts';

export function providerRoutes(app: App, deps: ModelDeps): void {
  const config = { access: 'admin' } as const;
  const params = providerParamsSchema;
  const response = { 200: z.array(providerSchema) };
  const list = async () => (await knownProviders(deps)).map(viewOf);
  const change = (request: FastifyRequest, work: (changes: ProviderChanges) => Promise<void>) =>
    ProviderChanges.make(deps, personOf(request), work).then(list);
  const existing = (provider: KnownProvider | undefined): KnownProvider => provider ?? notFound('provider');

  app.get('/api/models/providers', { config, schema: { response } }, list);

  app.post('/api/models/providers', { config, schema: { body: addProviderSchema, response } }, (request) =>
    change(request, async (changes) => {
      const { name, ...settings } = request.body;
      if (changes.find(name)) throw new ApiError(409, `There is a provider "${name}" already.`, { field: 'name' });
      await changes.save(name, settings);
    }),
  );

  app.put(
    '/api/models/providers/:name',
    { config, schema: { params, body: saveProviderSchema, response } },
    (request) =>
      change(request, (changes) => changes.save(existing(changes.find(request.params.name)).name, request.body)),
  );

  app.delete('/api/models/providers/:name', { config, schema: { params, response } }, (request) =>
    change(request, (changes) => changes.remove(existing(changes.find(request.params.name)))),
  );

  app.post('/api/models/providers/:name/default', { config, schema: { params, response } }, (request) =>
    change(request, (changes) => changes.makeDefault(existing(changes.find(request.params.name)))),
  );

  app.post(
    '/api/models/providers/:name/test',
    { config, schema: { params, response: { 200: testResultSchema } } },
    async (request) => testProvider(deps, existing(await findProvider(deps, request.params.name))),
  );

  app.get(
    '/api/models/providers/:name/models',
    { config: { access: 'tester' }, schema: { params, response: { 200: modelListSchema } } },
    // A problem may tell the provider's address, which is for admins to know.
    async (request) => ({
      names: (await modelsOf(deps, existing(await findProvider(deps, request.params.name)))).names,
    }),
  );

  app.post(
    '/api/models/list',
    { config, schema: { body: providerDraftSchema, response: { 200: modelListSchema } } },
    async ({ body }) => {
      const { name = '', preset, baseUrl } = body;
      const sealedKey = sealedKeyFor(deps, await findProvider(deps, name), body);
      return modelsOf(deps, { name, preset, baseUrl, sealedKey, source: 'saved', isDefault: false });
    },
  );
}
